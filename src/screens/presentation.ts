import type { HUES } from '../drawing/palette.js';
import type { Engine, Feats, Finish, GameTypes, Seat } from '../engine/engine.js';
import type { LogEntry } from '../engine/log.js';
import type { Thought } from '../engine/thought.js';
import type { Phrase, Translate } from '../locale/translate.js';
import type { Occupant, Session } from '../store/games/session.js';
import { makeCustomId } from './custom-id.js';
import type { Button, Menu, Picture, Screen } from './screen.js';
import { named } from './text/seat-names.js';
import { defuse } from './text/user-text.js';

/** All that a game's screens are given: never the state or the seed. */
export interface Viewer<T extends GameTypes = GameTypes> {
  readonly gameId: string;
  /** Whose view this is; `null` for the public one. */
  readonly seat: Seat | null;
  readonly view: T['view'];
  /** Computers, and people who have been erased, are named in the reader's language. */
  readonly seats: readonly Occupant[];
  readonly t: Translate;
  /** Whether the game belongs to a server. */
  readonly inServer?: boolean;
  /** The custom id of a control that `seat` may use until their step changes. */
  pressId(seat: Seat, ...args: readonly string[]): string;
}

/** A waiting panel names those awaited once they are this few. */
export const NAMED_LATE = 5;

/** A press makes a move, or only changes the half-made choice that the panel shows. */
export type Press<T extends GameTypes = GameTypes> =
  { readonly move: T['move'] } | { readonly draft: string };

export interface Fact {
  readonly label: string;
  readonly value: string;
}

/** How a game reads on the leaderboard and the stats card. */
export interface StandingsStyle {
  /** Those that its outcomes name, the default first. */
  readonly maps: readonly { readonly id: string; readonly name: string; readonly title: string }[];
  readonly hue: keyof typeof HUES;
  /** Heads a chart of scores. */
  readonly scoreName: string;
  /** Says which games reach the score boards. */
  readonly scoredGames: string;
  /** The bare number. */
  briefScore(score: number, digits?: number): string;
  describeFeats(feats: Feats): readonly Fact[];
}

/** An option of a game's `start`. */
export type StartOption = { readonly name: string; readonly description: Phrase } & (
  | { readonly kind: 'flag' }
  | { readonly kind: 'count'; readonly least: number; readonly most: number }
  | {
      readonly kind: 'choice';
      readonly choices: readonly { readonly name: Phrase; readonly value: string }[];
      /** Whether `/dicebag settings` offers it. Until it is set there, the first choice holds. */
      readonly serverDefault?: boolean;
      /** Whether what a server has made for this game is offered beside the choices. */
      readonly orServersOwn?: boolean;
    }
);

/** What a server has made for a game, as the game stored it. */
export interface ServersOwn {
  readonly id: string;
  readonly name: string;
  readonly content: unknown;
}

/** What a replay is made from. The game is over, so it holds no more secrets. */
export interface PastGame<T extends GameTypes = GameTypes> {
  readonly viewer: Viewer<T>;
  readonly state: T['state'];
  readonly log: readonly LogEntry<T>[];
  readonly endedAt: number;
  /** The first, and the one after each entry of the log. */
  states(): Thought<readonly T['state'][]>;
}

/** What a review is made from: a past game, from a seat. */
export interface FinishedGame<T extends GameTypes = GameTypes> extends PastGame<T> {
  readonly viewer: Viewer<T> & { readonly seat: Seat };
}

/** A roll or a shot. */
export interface ReplayStep {
  readonly label: string;
  /** Such as its round. A menu leads to the first step of each. */
  readonly part: string;
  show(): Screen;
}

export interface Replay {
  readonly steps: readonly ReplayStep[];
  /** An animation, with its caption, of the stretch of play that this step is in. */
  clip(step: number): Screen;
  /** An animation of the game's best moment, if it had one. */
  highlight?(): Screen | undefined;
}

/** What a game adds to a result: a picture, and perhaps a last word or controls. */
export interface Ending extends Partial<Pick<Screen, 'text' | 'pictures'>> {
  readonly buttons?: readonly Button[];
  readonly menus?: readonly Menu[];
}

/** One picture and one sentence. Any choice with no `whyNot` leads on to the next step. */
export interface LessonStep {
  readonly text: string;
  readonly picture: Picture;
  readonly choices: readonly (Pick<Button, 'label' | 'emoji'> & { readonly whyNot?: string })[];
}

/** How a game looks and reads. Declared as methods for the same reason as `Engine`. */
export interface Presentation<T extends GameTypes = GameTypes> {
  readonly name: Phrase;
  /** One sentence for someone who has never heard of it. */
  readonly pitch: Phrase;
  /** Where a move is made and answered: each on their own panel, or all on the public table. */
  readonly playedOn: 'panel' | 'table';
  /** It may hold a name that someone has typed, so a message shows it by `showTitle`. */
  title(t: Translate, options: T['options']): string;
  readonly startOptions: readonly StartOption[];
  /** From the options of `start`, as text. Whatever is missing or wrong takes its default. */
  readOptions(given: Readonly<Record<string, string | undefined>>, own?: ServersOwn): T['options'];
  /** The options that a newcomer to the lobby should know of. */
  describeOptions(t: Translate, options: T['options']): readonly string[];
  describeScore(t: Translate, score: number, seats: number): string;
  /** Says what settled a tie between two finishes with the same score. */
  readonly tieBreak: Phrase;
  /** For a game with a daily challenge. */
  readonly daily?: {
    readonly options: T['options'];
    /** How a finished one went, giving nothing away. */
    summary(viewer: Viewer<T>): string;
  };
  standings(t: Translate): StandingsStyle;
  /** As they apply to a game with these options, or to the usual one. */
  rules(t: Translate, options?: T['options']): Screen;
  table(viewer: Viewer<T>): Screen;
  /** A player's private message. A game that is all played on the table needs none. */
  panel?(viewer: Viewer<T>, draft: string | undefined): Screen;
  /** For a game played on the table: whether this player's own view has a choice that only their panel can show. */
  asksInPrivate?(view: T['view']): boolean;
  ending?(viewer: Viewer<T>, finishes: readonly Finish[]): Ending;
  /** One seat as anyone may see it, for a menu with the action `look`. `finishes` is empty until the end. */
  look?(viewer: Viewer<T>, seat: Seat, finishes: readonly Finish[]): Screen;
  /** For a game that `/learn` teaches. */
  lesson?(t: Translate): readonly LessonStep[];
  /** `undefined` for arguments that no control of this game carries. */
  press(args: readonly string[], value?: string): Press<T> | undefined;
  /** Where a seat has no choice left to make, what it should do. That costs no hint. */
  forcedMove?(viewer: Viewer<T>): Screen | undefined;
  /** For a game with hints: the expert's move for a seat that is awaited, and why. */
  hint?(viewer: Viewer<T>): Thought<Screen>;
  /** How long people need to take in this view, in milliseconds, before a computer changes it. */
  pause?(view: T['view']): number;
  /** For a game with reviews. `page` is what follows the game in a button's id; absent if none carries it. */
  review?(finished: FinishedGame<T>, page: readonly string[]): Thought<Screen> | undefined;
  /** How much a seat's choices cost, with the luck taken out, and the heading of a chart of that. */
  readonly choiceCost?: { readonly name: Phrase; of(finished: FinishedGame<T>): Thought<number> };
  /** For a game with replays. Only one that is played on the table is also replayed from no seat. */
  replay?(past: PastGame<T>): Thought<Replay>;
  explain(viewer: Viewer<T>, refusal: T['refusal'], move: T['move']): Screen;
}

export interface HostedGame<T extends GameTypes = GameTypes> {
  readonly engine: Engine<T>;
  readonly presentation: Presentation<T>;
}

export function gameOf(games: readonly HostedGame[], kind: string): HostedGame {
  const game = games.find(({ engine }) => engine.kind === kind);
  if (game === undefined) throw new Error(`No game "${kind}"`);
  return game;
}

export function viewerAt<T extends GameTypes>(
  engine: Engine<T>,
  { id, state, seats, guildId }: Session<T>,
  seat: Seat | null,
  t: Translate,
): Viewer<T> {
  if (state === null) throw new Error(`Game ${id} has not begun`);
  return {
    gameId: id,
    seat,
    view: engine.view(state, seat),
    seats: named(t, seats),
    t,
    inServer: guildId !== null,
    pressId: (owner, ...args) =>
      makeCustomId('press', id, owner, engine.step(state, owner), ...args),
  };
}

export function showTitle(t: Translate, presentation: Presentation, options: object): string {
  return defuse(presentation.title(t, options));
}

export function panelButton(gameId: string, style: Omit<Button, 'id'>): Button {
  return { id: makeCustomId('panel', gameId), ...style };
}

export function rulesButton(t: Translate, kind: string): Button {
  return { id: makeCustomId('rules', kind), label: t('how-to-play'), emoji: '📖' };
}

export function ownScreen(presentation: Presentation, viewer: Viewer, draft?: string): Screen {
  return presentation.panel?.(viewer, draft) ?? presentation.table(viewer);
}

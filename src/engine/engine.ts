import type { Dice } from './dice.js';
import type { Ruling } from './ruling.js';
import type { Thought } from './thought.js';

export const LEVELS = ['easy', 'normal', 'expert'] as const;

/** How well a computer plays. */
export type Level = (typeof LEVELS)[number];

/** A place at the table, counted from 0 in the order of joining. */
export type Seat = number;

/** Options, state and moves are stored, so they must survive a trip through JSON. */
export interface GameTypes {
  readonly options: object;
  readonly state: object;
  readonly move: object;
  readonly view: object;
  readonly refusal: object;
}

/** Which way a game's scores run. */
export type BestScore = 'lowest' | 'highest';

/** How one seat finished. */
export interface Finish {
  readonly seat: Seat;
  readonly place: number;
  readonly score: number;
}

export interface Wait {
  readonly seats: readonly Seat[];
  /** Names what they are to do; the clock starts again when it changes. */
  readonly task: string;
  /** Whether it takes longer than an ordinary move, as building a hole does. */
  readonly lengthy: boolean;
}

/** A house rule counts for `nothing`; a `score` can also be compared with other games' scores. */
export type Weight = 'nothing' | 'place' | 'score';

export interface Outcome {
  readonly map: string | null;
  /** The course whose record the score may be. */
  readonly course?: string;
  /** Best first. */
  readonly finishes: readonly Finish[];
}

/** How often a player did things worth telling, by names that the game chooses. */
export type Feats = Readonly<Record<string, number>>;

/** What the standings take from a seat, besides its finish. */
export interface Merit {
  /** Added to the score for what was left unplayed, where the rules have not charged for it. */
  readonly penalty: number;
  readonly feats: Feats;
}

/** For a game in which everyone plays the same dice by themselves, so that a seat can play apart from the table. */
export interface SameDice<T extends GameTypes = GameTypes> {
  /** With one more seat, which begins at the first dice. */
  join(state: T['state']): T['state'];
  /** Those of a game in which every seat plays apart, and sees nothing of the others until it is closed. */
  atOwnPace(options: T['options']): T['options'];
  /** Ends such a game, once nobody is awaited. */
  close(state: T['state']): T['state'];
  /** How far a seat that plays apart has got, from 0 to 1. Absent for one that plays with the table. */
  progressApart(state: T['state'], seat: Seat): number | undefined;
}

/**
 * A game's rules, as sessions see them. Every function is pure.
 *
 * They are declared as methods so that any `Engine<T>` passes for a plain `Engine`: sessions only
 * ever hand an engine what that same engine made.
 */
export interface Engine<T extends GameTypes = GameTypes> {
  readonly kind: string;
  /** Stored with each game; raised when a change would alter the replay of an older one. */
  readonly rulesVersion: number;
  readonly maxSeats: number;
  readonly bestScore: BestScore;
  readonly sameDice?: SameDice<T>;
  /** For a tournament at small tables: the options under which any of them plays one and the same course. */
  sameCourse?(options: T['options'], dice: Dice): T['options'];
  setUp(options: T['options'], seats: number, dice: Dice, rulesVersion?: number): T['state'];
  play(
    state: T['state'],
    seat: Seat,
    move: T['move'],
    dice: Dice,
  ): Ruling<T['state'], T['refusal']>;
  leave(state: T['state'], seat: Seat, dice: Dice): T['state'];
  /** What `seat` may know; with `null`, what anyone may. */
  view(state: T['state'], seat: Seat | null): T['view'];
  /** Rises whenever the buttons drawn for this seat go out of date, and only then. */
  step(state: T['state'], seat: Seat): number;
  /** Whom a game that is not over is waiting for. */
  awaited(state: T['state']): Wait;
  /** An unambitious move for a seat that is awaited, spending no power or card. */
  plainMove(view: T['view']): T['move'];
  /**
   * For a game with computers: the next move of one whose seat is awaited. `random` has no bearing
   * on the game's dice.
   */
  think?(view: T['view'], level: Level, random: Dice): Thought<T['move']>;
  /** A move that an awaited seat has chosen beforehand, to be made for it. */
  planned?(state: T['state'], seat: Seat): T['move'] | undefined;
  /** Rises whenever the whole table moves on, as with a new roll. */
  turn(state: T['state']): number;
  /** Whether the seat has done more than look and set its preferences. By default, any step is a move. */
  hasMoved?(state: T['state'], seat: Seat): boolean;
  /** How much of the game has been played, from 0 to 1. By default all of it, once the table has moved on. */
  progress?(state: T['state']): number;
  /** What a game so set up is worth in the standings. */
  weight(options: T['options'], seats: number): Weight;
  /** `null` until the game is over. */
  outcome(state: T['state']): Outcome | null;
  /** By seat, for a game that is over. */
  merits?(state: T['state']): readonly Merit[];
}

export function computerMove<T extends GameTypes>(
  engine: Engine<T>,
  view: T['view'],
  level: Level,
  random: Dice,
): Thought<T['move']> {
  if (engine.think === undefined) throw new Error(`${engine.kind} has no computers`);
  return engine.think(view, level, random);
}

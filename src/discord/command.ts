import type {
  RESTPostAPIChatInputApplicationCommandsJSONBody,
  RESTPostAPIContextMenuApplicationCommandsJSONBody,
} from 'discord.js';
import type { Seat } from '../engine/engine.js';
import type { Thought } from '../engine/thought.js';
import type { Translate } from '../locale/translate.js';
import type { Action } from '../screens/custom-id.js';
import type { About } from '../screens/help.js';
import type { HostedGame } from '../screens/presentation.js';
import type { Lack, Permission } from '../screens/problems/permissions.js';
import type { Choice, Screen } from '../screens/screen.js';
import type { ErasedGame } from '../sessions/maintenance.js';
import type { Actor, Person, Place } from '../sessions/people.js';
import type { Sessions } from '../sessions/sessions.js';
import type { Post, PostKey, PostKind } from '../store/posts.js';
import type { Store } from '../store/store.js';
import type { ThreadParent } from './inbound/reach.js';
import type { Languages } from './languages.js';

export interface PanelReply {
  readonly kind: 'panel';
  readonly gameId: string;
  readonly seat: Seat;
  readonly draft?: string;
  readonly notice?: string;
}

export interface Attachment {
  readonly name: string;
  readonly size: number;
  readonly url: string;
}

export interface Tools {
  /** Absent if it cannot be had in time, or is larger than that. */
  download(file: Attachment, mostBytes: number): Promise<Buffer | undefined>;
  think<Value>(thought: Thought<Value>): Promise<Value>;
  /** For work on the store, which is run again while another process has the lock. */
  whenUnlocked<Value>(work: () => Value): Promise<Value>;
}

/** What a handler wants shown. The router sees to the how. */
export type Reply =
  /** `onUnsent` is called if Discord has surely not taken it. */
  | { readonly kind: 'private' | 'public'; readonly screen: Screen; onUnsent?(): void }
  /** A private screen that takes a while. */
  | { readonly kind: 'thought'; readonly thought: Thought<Screen>; readonly inPlace?: boolean }
  /** A screen that waits for something outside the handler. */
  | { readonly kind: 'later'; readonly isPublic?: boolean; work(tools: Tools): Promise<Screen> }
  /** Changes the message that was clicked, and closes those of games that it has erased. */
  | { readonly kind: 'update'; readonly screen: Screen; readonly erased?: readonly ErasedGame[] }
  /** Updates the table if that is what was clicked, and otherwise posts it afresh. */
  | { readonly kind: 'table'; readonly gameId: string; readonly andPanelOf?: Seat }
  /** Sends a post that has no message yet, or updates the one that was clicked. Any other is answered with a private copy. */
  | { readonly kind: 'post'; readonly post: PostKey; readonly andPanel?: PanelReply }
  /** Changes nothing, and says nothing. */
  | { readonly kind: 'nothing' }
  | PanelReply;

export interface Services {
  readonly sessions: Sessions;
  readonly store: Store;
  readonly games: readonly HostedGame[];
  readonly about: About;
  readonly languages: Languages;
  readonly now: () => number;
}

export interface Request extends Services {
  readonly actor: Actor;
  readonly place: Place;
  /** The server shows every answer to the actor alone. */
  readonly forcedPrivate: boolean;
  threadParent(): ThreadParent;
  botLacksIn(channelId: string, needed: readonly Permission[]): readonly Lack[];
  /** The actor has Manage Events or Manage Server. */
  readonly mayRunEvents: boolean;
  /** Whether the actor is known to see a channel. */
  canSee(channelId: string): boolean;
  /** The actor's language, for private replies. */
  readonly t: Translate;
  /** That of the actor's Discord, whatever they have chosen here. */
  readonly discordLocale: string;
  /** The language of a public reply that is not a game's table. */
  readonly publicT: Translate;
}

export interface Call extends Request {
  readonly subcommand: string | undefined;
  /** Every option that was given, as text. */
  readonly options: Readonly<Record<string, string>>;
  /** A text option, or the id of a user option. */
  text(option: string): string | undefined;
  /** Whom a user option names. */
  person(option: string): (Person & { readonly isBot: boolean }) | undefined;
  file(option: string): Attachment | undefined;
  flag(option: string): boolean | undefined;
  /** Absent too if outside the bounds, which only a forged request can be. */
  integer(option: string, least: number, most: number): number | undefined;
}

export interface Click extends Request {
  readonly args: readonly string[];
  /** What was picked, if the control is a menu. */
  readonly value: string | undefined;
  readonly messageId: string;
  /** Whether the control is on a private message. */
  readonly inPrivate: boolean;
}

/**
 * Handlers are synchronous: nothing can come between reading a game and changing it, and one that
 * finds the database locked has changed nothing and is simply run again.
 */
export interface Command {
  /** A slash command's names are the same in every language. One on a user's menu names its target `user`. */
  definition(
    t: Translate,
  ):
    | RESTPostAPIChatInputApplicationCommandsJSONBody
    | RESTPostAPIContextMenuApplicationCommandsJSONBody;
  run(call: Call): Reply;
  /** For the buttons that only this command posts. */
  readonly clicks?: ClickHandlers;
  /** For the posts that only this command makes. */
  readonly posts?: PostWriters;
  suggest?(call: Call, option: string): readonly Choice[];
}

/** What a post should show now. */
export interface Written {
  readonly t: Translate;
  readonly screen: Screen;
  /** It will not change again. */
  readonly isFinal?: boolean;
  /** When it changes by itself. */
  readonly changesAt?: number;
  /** A thread to be opened on it. `settle` is told its id, or `null` if Discord refuses. */
  readonly thread?: { readonly name: string; settle(threadId: string | null): void };
}

/** A writer gives nothing for a post that is no longer wanted. */
export type PostWriters = Readonly<
  Partial<Record<PostKind, (services: Services, post: Post) => Written | undefined>>
>;

export type ClickHandlers = Readonly<Partial<Record<Action, (click: Click) => Reply>>>;

export function privately(screen: Screen | string): Reply {
  return { kind: 'private', screen: typeof screen === 'string' ? { text: screen } : screen };
}

import type { CommandDefinition } from './command-schema.js';
import type { Locale } from './locales.js';
import type { Choice, Embed, Row } from './message-schema.js';

export interface User {
  readonly id: string;
  readonly username: string;
  readonly globalName: string | null;
  readonly bot: boolean;
  /** The language of their Discord. */
  readonly locale: Locale;
}

export interface Member {
  readonly nickname: string | null;
  readonly moderator: boolean;
  /** Has Manage Events, as every moderator does. */
  readonly events?: boolean;
}

export interface Guild {
  readonly id: string;
  readonly name: string;
  readonly members: Record<string, Member>;
  /** Whether the bot has been removed from it. */
  readonly botRemoved?: boolean;
  /** The app was added with its commands alone, so its bot user is no member. */
  readonly commandsOnly?: boolean;
  /** It never added the app, which its members bring along on their own accounts. */
  readonly userInstallOnly?: boolean;
  /** Its members lack Use External Apps. */
  readonly noExternalApps?: boolean;
}

export type Install = Pick<Guild, 'commandsOnly' | 'userInstallOnly' | 'noExternalApps'>;

export interface Channel {
  readonly id: string;
  readonly kind: 'text' | 'voice' | 'forum' | 'thread' | 'dm' | 'group';
  readonly name: string;
  readonly guildId: string | null;
  readonly parentId: string | null;
  /** The people in a DM or a group. */
  readonly recipientIds: readonly string[];
  /** The members who are denied View Channel. */
  readonly hiddenFrom: readonly string[];
  /** The bot's permission bits here, in decimal. */
  readonly botPermissions: string;
  readonly archived?: boolean;
  readonly locked?: boolean;
  /** A thread that nobody has added the bot to. */
  readonly private?: boolean;
}

export interface Attachment {
  readonly id: string;
  readonly filename: string;
  readonly description: string | null;
  readonly contentType: string;
  readonly size: number;
}

export interface Mentions {
  readonly users: readonly string[];
  readonly roles: readonly string[];
  readonly everyone: boolean;
}

/** Never changed in place: an edit stores a new value, so an old one is a true snapshot. */
export interface Message {
  readonly id: string;
  readonly channelId: string;
  readonly interactionId: string | null;
  /** The only user who sees it, if it is ephemeral. */
  readonly ownerId: string | null;
  /** A deferred reply that still says the bot is thinking. */
  readonly loading: boolean;
  readonly content: string;
  readonly embeds: readonly Embed[];
  readonly components: readonly Row[];
  readonly attachments: readonly Attachment[];
  readonly flags: number;
  readonly nonce: string | null;
  /** Whom it highlights as it now stands. */
  readonly mentions: Mentions;
  /** Whom it notified when it was sent. Edits notify nobody. */
  readonly pinged: Mentions;
  readonly createdAt: number;
  readonly editedAt: number | null;
}

export type Command = CommandDefinition & {
  readonly id: string;
  readonly version: string;
  readonly guild_id?: string;
};

export interface Interaction {
  readonly id: string;
  readonly token: string;
  readonly kind: 'command' | 'component' | 'autocomplete';
  /** What the player did, in words: `/america place` or `click a:1:2`. */
  readonly summary: string;
  readonly userId: string;
  readonly channelId: string;
  /** The message that was clicked. */
  readonly sourceId: string | null;
  readonly createdAt: number;
  /** `thinking` is a deferred reply, which owes a message; `deferred` an update, which owes none. */
  readonly status: 'waiting' | 'missed' | 'thinking' | 'deferred' | 'answered';
  /** What `@original` names. */
  readonly originalId: string | null;
  /** The first message that the bot sent, changed or deleted in answer. */
  readonly answerId: string | null;
  readonly choices: readonly Choice[];
  readonly followUps: number;
}

export type ViolationKind =
  | 'invalidBody'
  | 'unknownRoute'
  | 'lateAnswer'
  | 'secondAnswer'
  | 'unacknowledgedToken'
  | 'expiredToken'
  | 'tooManyFollowUps'
  | 'missingPermission'
  | 'ephemeralOnChannelRoute'
  | 'gateway'
  | 'loginsTooClose'
  | 'standInFailure';

export interface Violation {
  readonly kind: ViolationKind;
  readonly detail: string;
}

/** Everything Discord would remember, bar the bytes of files. It survives a trip through JSON. */
export interface State {
  readonly users: Record<string, User>;
  readonly guilds: Record<string, Guild>;
  readonly channels: Record<string, Channel>;
  readonly messages: Record<string, Message>;
  readonly interactions: Record<string, Interaction>;
  commands: readonly Command[];
  /** While it is set, no interaction comes over the gateway. */
  interactionsEndpointUrl?: string;
  /** Whether people may add the app to their own accounts. Everyone then has. */
  userInstalls?: boolean;
  readonly violations: Violation[];
}

export type Change =
  | { readonly kind: 'guildAdded' | 'guildLeft'; readonly guild: Guild }
  | {
      readonly kind: 'channelAdded' | 'channelChanged' | 'channelDeleted';
      readonly channel: Channel;
    }
  | { readonly kind: 'userAdded' | 'userChanged'; readonly user: User }
  | { readonly kind: 'memberChanged'; readonly guildId: string; readonly userId: string }
  | {
      readonly kind: 'messageSent' | 'messageEdited' | 'messageDeleted';
      readonly message: Message;
    }
  | { readonly kind: 'interactionChanged'; readonly interaction: Interaction }
  | { readonly kind: 'commandsChanged' }
  | { readonly kind: 'connectionChanged' }
  | { readonly kind: 'violation'; readonly violation: Violation };

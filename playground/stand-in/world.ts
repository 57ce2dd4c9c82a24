import type { PermissionsString } from 'discord.js';
import type { Clock } from './clock.js';
import { DEFAULT_LOCALE, type Locale } from './locales.js';
import type {
  Change,
  Channel,
  Guild,
  Install,
  Member,
  Message,
  State,
  User,
  Violation,
} from './model.js';
import { bitsOf, botMay, GROUP_PERMISSIONS, USUAL_PERMISSIONS } from './permissions.js';

const DISCORD_EPOCH = 1_420_070_400_000;
const FIRST_GUILD_TIME = 200_000_000_000n;

export type ChannelPlan = {
  readonly name?: string;
  readonly permissions?: readonly PermissionsString[];
} & (
  | { readonly kind: 'text' | 'voice' | 'forum'; readonly guildId: string }
  | { readonly kind: 'thread'; readonly parentId: string; readonly private?: boolean }
  | { readonly kind: 'dm' | 'group' }
);

function found<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new Error(`The stand-in has no ${what}`);
  return value;
}

/** The places and people of the stand-in, and the announcer of every change to its state. */
export class World {
  /** Its id is the application's too, as on Discord. */
  readonly bot: User = {
    id: '900000000000000001',
    username: 'Dicebag',
    globalName: null,
    bot: true,
    locale: DEFAULT_LOCALE,
  };
  readonly state: State = {
    users: { [this.bot.id]: this.bot },
    guilds: {},
    channels: {},
    messages: {},
    interactions: {},
    commands: [],
    violations: [],
  };
  /** The bytes of the attachments now on show, by attachment id. */
  readonly files = new Map<string, Buffer>();
  readonly #listeners = new Set<(change: Change) => void>();
  #lastId = 0n;

  constructor(
    readonly origin: string,
    readonly clock: Clock,
  ) {}

  /** Returns the way to stop listening. */
  onChange(listener: (change: Change) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  announce(change: Change): void {
    for (const listener of [...this.#listeners]) listener(change);
  }

  record(violation: Violation): void {
    this.state.violations.push(violation);
    this.announce({ kind: 'violation', violation });
  }

  nextId(): string {
    const fromTime = BigInt(this.clock.now() - DISCORD_EPOCH) << 22n;
    this.#lastId = fromTime > this.#lastId ? fromTime : this.#lastId + 1n;
    return String(this.#lastId);
  }

  user(id: string): User {
    return found(this.state.users[id], `user ${id}`);
  }

  guild(id: string): Guild {
    return found(this.state.guilds[id], `guild ${id}`);
  }

  channel(id: string): Channel {
    return found(this.state.channels[id], `channel ${id}`);
  }

  messagesIn(channelId: string): Message[] {
    return Object.values(this.state.messages).filter((message) => message.channelId === channelId);
  }

  messagesSeenBy(userId: string, channelId: string): Message[] {
    return this.messagesIn(channelId).filter(({ ownerId }) => !ownerId || ownerId === userId);
  }

  /** Guilds added one after another fall on consecutive shards, starting with shard 0 of 2 or 4. */
  addGuild(name: string, install: Install = {}): Guild {
    const time = FIRST_GUILD_TIME + BigInt(Object.keys(this.state.guilds).length);
    const members = { [this.bot.id]: { nickname: null, moderator: false } };
    const guild = { id: String(time << 22n), name, members, ...install };
    this.state.guilds[guild.id] = guild;
    this.announce({ kind: 'guildAdded', guild });
    return guild;
  }

  addChannel(plan: ChannelPlan, id = this.nextId()): Channel {
    const parent = plan.kind === 'thread' ? this.channel(plan.parentId) : null;
    const usual = plan.kind === 'group' ? GROUP_PERMISSIONS : USUAL_PERMISSIONS;
    const inherited = parent?.botPermissions ?? bitsOf(usual);
    const channel: Channel = {
      id,
      kind: plan.kind,
      name: plan.name ?? 'games',
      guildId: 'guildId' in plan ? this.guild(plan.guildId).id : (parent?.guildId ?? null),
      parentId: parent?.id ?? null,
      recipientIds: [],
      hiddenFrom: [],
      botPermissions: String(plan.permissions ? bitsOf(plan.permissions) : inherited),
      ...('private' in plan && { private: plan.private }),
    };
    this.state.channels[channel.id] = channel;
    this.announce({ kind: 'channelAdded', channel });
    return channel;
  }

  setPermissions(channelId: string, permissions: readonly PermissionsString[]): void {
    this.#change({ ...this.channel(channelId), botPermissions: String(bitsOf(permissions)) });
  }

  hide(channelId: string, userId: string): void {
    const channel = this.channel(channelId);
    if (!channel.guildId || channel.parentId) throw new Error('Only a channel has overwrites');
    this.#change({ ...channel, hiddenFrom: [...channel.hiddenFrom, userId] });
  }

  canSee(userId: string, { id, guildId, parentId, recipientIds }: Channel): boolean {
    if (guildId === null) return recipientIds.includes(userId);
    const { hiddenFrom } = this.channel(parentId ?? id);
    return userId in this.guild(guildId).members && !hiddenFrom.includes(userId);
  }

  /** Oldest first. */
  threadsIn(channelId: string): Channel[] {
    return Object.values(this.state.channels).filter(({ parentId }) => parentId === channelId);
  }

  setThread(threadId: string, state: Pick<Channel, 'archived' | 'locked'>): void {
    this.#change({ ...this.channel(threadId), ...state });
  }

  /** Its threads and all their messages go with it, unannounced. */
  deleteChannel(channelId: string): void {
    const channel = this.channel(channelId);
    for (const { id, parentId } of Object.values(this.state.channels)) {
      if (id !== channelId && parentId !== channelId) continue;
      for (const message of this.messagesIn(id)) {
        delete this.state.messages[message.id];
        for (const attachment of message.attachments) this.files.delete(attachment.id);
      }
      delete this.state.channels[id];
    }
    this.announce({ kind: 'channelDeleted', channel });
  }

  /** Removes the bot from a server, and with it that server's own commands, or invites it back. */
  setBotRemoved(guildId: string, botRemoved: boolean): void {
    const guild = {
      ...this.guild(guildId),
      botRemoved,
      commandsOnly: false,
      userInstallOnly: false,
    };
    if (botRemoved) this.state.commands = this.state.commands.filter((c) => c.guild_id !== guildId);
    this.state.guilds[guildId] = guild;
    this.announce({ kind: botRemoved ? 'guildLeft' : 'guildAdded', guild });
  }

  hasApp(guildId: string | null): boolean {
    if (guildId === null) return true;
    const { botRemoved, userInstallOnly } = this.guild(guildId);
    return !botRemoved && !userInstallOnly;
  }

  /** Whether the app gets there only on the accounts of the people who use it. */
  isForeign({ kind, guildId }: Channel): boolean {
    return guildId === null ? kind === 'group' : Boolean(this.guild(guildId).userInstallOnly);
  }

  hasBot(guildId: string | null): boolean {
    return guildId === null || (this.hasApp(guildId) && !this.guild(guildId).commandsOnly);
  }

  /** Whether the gateway tells the bot of it. */
  botKnows(channel: Channel): boolean {
    if (this.isForeign(channel)) return false;
    return this.hasBot(channel.guildId) && (!channel.private || botMay(channel, 'ManageThreads'));
  }

  addUser(profile: Omit<User, 'id' | 'locale'>, id = this.nextId()): User {
    const user = { ...profile, id, locale: DEFAULT_LOCALE };
    this.state.users[user.id] = user;
    this.announce({ kind: 'userAdded', user });
    return user;
  }

  setLocale(userId: string, locale: Locale): void {
    const user = { ...this.user(userId), locale };
    this.state.users[userId] = user;
    this.announce({ kind: 'userChanged', user });
  }

  /** Makes the user a member of the channel's guild, or a party to a DM or a group. */
  admit(userId: string, channelId: string, details: Partial<Member> = {}): void {
    const channel = this.channel(channelId);
    if (channel.guildId === null) {
      const recipientIds = [...new Set([...channel.recipientIds, userId])];
      if (channel.kind === 'dm' && recipientIds.length > 1)
        throw new Error('A DM has only one user');
      this.#change({ ...channel, recipientIds });
      return;
    }
    const { members } = this.guild(channel.guildId);
    members[userId] = {
      nickname: details.nickname ?? members[userId]?.nickname ?? null,
      moderator: details.moderator ?? members[userId]?.moderator ?? false,
      events: details.events ?? members[userId]?.events,
    };
    this.announce({ kind: 'memberChanged', guildId: channel.guildId, userId });
  }

  #change(channel: Channel): void {
    this.state.channels[channel.id] = channel;
    this.announce({ kind: 'channelChanged', channel });
  }
}

import type { PermissionsString } from 'discord.js';
import { Clock } from '../../playground/stand-in/clock.js';
import type { FaultOptions, FaultSwitch, RequestFault } from '../../playground/stand-in/faults.js';
import type { Locale } from '../../playground/stand-in/locales.js';
import { deleteMessage } from '../../playground/stand-in/messages.js';
import type { Channel, Guild, Install } from '../../playground/stand-in/model.js';
import {
  type StandIn,
  type StandInOptions,
  startStandIn,
} from '../../playground/stand-in/server.js';
import { openApiCheck } from './openapi.js';
import { Player } from './player.js';
import { type SeenMessage, see } from './seen-message.js';
import { type FaultKind, Watcher } from './watcher.js';

export type { FaultKind, Player, SeenMessage };

export interface ChannelOptions {
  readonly kind?: 'text' | 'voice' | 'thread' | 'privateThread' | 'forumPost' | 'dm' | 'group';
  /** By default, the server that every test starts with. */
  readonly guild?: Guild;
  /** All that the bot may do there. By default: view, send, embed, attach, read history and open threads. */
  readonly permissions?: readonly PermissionsString[];
}

export interface PlayerOptions {
  /** Has Manage Messages, Manage Server and Manage Events. */
  readonly moderator?: boolean;
  /** Has Manage Events. */
  readonly events?: boolean;
  readonly nickname?: string;
  /** By default, the name in lower case. */
  readonly username?: string;
  /** By default, the name. */
  readonly globalName?: string | null;
  readonly bot?: boolean;
  /** The language of their Discord, in every channel. A new user's is `en-US`. */
  readonly locale?: Locale;
}

export class TestChannel {
  constructor(
    private readonly standIn: StandIn,
    private readonly watcher: Watcher,
    readonly id: string,
    readonly guildId: string | null,
  ) {}

  /** Takes a name for a new user, or a player from another channel for the same user here. */
  addPlayer(who: string | Player, options: PlayerOptions = {}): Player {
    const { world } = this.standIn;
    const name = typeof who === 'string' ? who : who.name;
    const { username = name.toLowerCase(), globalName = name, bot = false } = options;
    const { id } = typeof who === 'string' ? world.addUser({ username, globalName, bot }) : who;
    if (options.locale) world.setLocale(id, options.locale);
    world.admit(id, this.id, options);
    return new Player(this.standIn, this.watcher, id, name, this.id);
  }

  /** The public messages, oldest first. */
  messages(): SeenMessage[] {
    const { world } = this.standIn;
    const shared = world.messagesIn(this.id).filter(({ ownerId }) => !ownerId);
    return shared.map((message) => see(world, message));
  }

  /** Oldest first. */
  threads(): TestChannel[] {
    const threads = this.standIn.world.threadsIn(this.id);
    return threads.map(({ id }) => new TestChannel(this.standIn, this.watcher, id, this.guildId));
  }

  /** Denies the player View Channel, here and so in every thread here. */
  hideFrom(player: Player): void {
    this.standIn.world.hide(this.id, player.id);
  }

  setPermissions(permissions: readonly PermissionsString[]): void {
    this.standIn.world.setPermissions(this.id, permissions);
  }

  /** Archives, locks, reopens or unlocks a thread. */
  setThread(state: Pick<Channel, 'archived' | 'locked'>): void {
    this.standIn.world.setThread(this.id, state);
  }

  delete(): void {
    this.standIn.world.deleteChannel(this.id);
  }

  /** Deletes the channel that this thread is in. */
  deleteParent(): void {
    const { world } = this.standIn;
    world.deleteChannel(world.channel(this.id).parentId ?? '');
  }

  /** As a moderator would. */
  deleteMessage({ id }: SeenMessage): void {
    const { world } = this.standIn;
    const message = world.state.messages[id];
    if (message) deleteMessage(world, message);
  }
}

/** Discord as a test sees it. Point the bot at `apiUrl` with `token`. */
export class TestDiscord {
  readonly apiUrl: string;
  readonly token: string;
  readonly guild: Guild;
  readonly #watcher: Watcher;

  constructor(readonly standIn: StandIn) {
    this.apiUrl = standIn.apiUrl;
    this.token = standIn.token;
    this.guild = this.addGuild();
    this.#watcher = new Watcher(standIn);
  }

  addGuild(name = 'Game night', install?: Install): Guild {
    return this.standIn.world.addGuild(name, install);
  }

  addChannel({ kind = 'text', guild = this.guild, permissions }: ChannelOptions = {}): TestChannel {
    const { world } = this.standIn;
    const parentKind = { thread: 'text', privateThread: 'text', forumPost: 'forum' }[kind];
    const outer = world.addChannel(
      kind === 'dm' || kind === 'group'
        ? { kind, permissions }
        : { kind: parentKind ?? kind, guildId: guild.id, permissions },
    );
    const thread = { kind: 'thread', parentId: outer.id, private: kind === 'privateThread' };
    const { id } = parentKind ? world.addChannel(thread) : outer;
    return this.channel(id);
  }

  channel(id: string): TestChannel {
    return new TestChannel(this.standIn, this.#watcher, id, this.standIn.world.channel(id).guildId);
  }

  /** Lets people add the app to their own accounts. Call it before the bot starts. */
  enableUserInstalls(): void {
    this.standIn.world.state.userInstalls = true;
  }

  playerIn(channelId: string, userId: string): Player {
    const { username } = this.standIn.world.user(userId);
    return new Player(this.standIn, this.#watcher, userId, username, channelId);
  }

  /** Waits until every shard is connected and some commands are registered. */
  async ready(): Promise<void> {
    const { gateway, world } = this.standIn;
    await this.until(() => gateway.connected && world.state.commands.length > 0);
  }

  /** The message as it stands now. */
  latest(message: SeenMessage): SeenMessage {
    const { world } = this.standIn;
    return see(world, world.state.messages[message.id] ?? message);
  }

  /** Resolves with the first truthy value of the condition. */
  until<T>(condition: () => T, timeout?: number) {
    return this.#watcher.until(condition, timeout);
  }

  /** For a bot in this process, so that `idle` can ask it. */
  watchBot(isIdle: () => boolean): void {
    this.#watcher.isBotIdle = isIdle;
  }

  /** Waits until the bot will do nothing more unless someone acts or time passes. */
  idle(): Promise<void> {
    return this.#watcher.idle();
  }

  /**
   * Moves Discord's clock. A bot in this process shares it: that finishes its work first, and then
   * does all that has fallen due.
   */
  async advance(milliseconds: number): Promise<void> {
    if (this.#watcher.isBotIdle) await this.idle();
    this.#watcher.lastTaps.clear();
    this.standIn.world.clock.advance(milliseconds);
    if (this.#watcher.isBotIdle) await this.idle();
  }

  /** Makes requests fail. The answers that this makes late, double or missing are not held against the bot. */
  inject(fault: RequestFault, options?: FaultOptions): FaultSwitch {
    return this.standIn.rest.faults.inject(fault, options);
  }

  /** Switches off all that `inject` and `deliverTwice` switched on. */
  heal(): void {
    this.standIn.rest.faults.clear();
    this.deliverTwice(() => false);
  }

  deliverTwice(when = () => true): void {
    this.standIn.players.deliverTwice = when;
  }

  /** The bot may resume, and is then sent what it missed. */
  dropGateway(): void {
    this.standIn.gateway.drop();
  }

  removeBot(guild = this.guild): void {
    this.standIn.world.setBotRemoved(guild.id, true);
  }

  /** Adds the app back to a server that removed it, this time without its bot user. */
  addCommandsOnly({ id }: Guild): void {
    const { guilds } = this.standIn.world.state;
    guilds[id] = { ...guilds[id], botRemoved: false, commandsOnly: true };
  }

  inviteBot(guild = this.guild): void {
    this.standIn.world.setBotRemoved(guild.id, false);
  }

  /**
   * Lets these faults pass until the returned function is called. `unanswered` also covers the
   * interactions already under way, though their own promises still reject.
   */
  tolerate(...kinds: FaultKind[]): () => void {
    return this.#watcher.tolerate(kinds);
  }

  /** Throws if the bot broke a rule of Discord's or left a player without an answer. */
  async close(): Promise<void> {
    await this.standIn.close();
    if (this.#watcher.faults().length > 0) throw this.#watcher.failure('The bot misbehaved');
  }
}

// A Wednesday in the middle of a month, far from any midnight.
const START = Date.UTC(2027, 0, 13, 12);

/** Unless given another, its clock stands still between actions. */
export async function openDiscord(options?: StandInOptions): Promise<TestDiscord> {
  // First, so that a missing description leaves no server running.
  openApiCheck();
  return new TestDiscord(await startStandIn({ clock: new Clock(START), ...options }));
}

import { once } from 'node:events';
import { Client, Events, GatewayIntentBits, Options } from 'discord.js';
import type { Logger } from 'pino';
import type { Command } from '../discord/command.js';
import { registerCommands } from '../discord/rest/register.js';
import type { Shards } from '../store/shards.js';
import { closeFault, requestFault } from './discord-faults.js';
import type { SetupError } from './errors.js';
import type { Settings } from './settings.js';

export type ConnectionState = 'connecting' | 'connected' | 'reconnecting' | 'closed';

/** The bot's line to Discord. `client.isReady()` is no guide: it stays true through every drop. */
export class Connection {
  /** Resolves, with the reason, if Discord closes the gateway for good. */
  readonly lost: Promise<SetupError>;

  private readonly droppedShards = new Set<number>();
  private phase: 'connecting' | 'connected' | 'closed' = 'connecting';

  constructor(
    private readonly client: Client,
    private readonly settings: Settings,
    private readonly log: Logger,
  ) {
    this.lost = new Promise((resolve) => {
      client.on(Events.ShardDisconnect, ({ code }) => {
        this.phase = 'closed';
        resolve(closeFault(code, settings));
      });
    });
    client.on(Events.ShardReconnecting, (shard) => this.dropped(shard));
    client.on(Events.ShardResume, (shard) => this.restored(shard));
    client.on(Events.ShardReady, (shard) => this.restored(shard));
    client.on(Events.ShardError, (err, shard) => log.debug({ err, shard }, 'Gateway error'));
    client.on(Events.Error, (err) => log.error({ err }, 'Discord client error'));
    // The library's other debug lines include part of the token.
    client.on(Events.Debug, (line) => line.startsWith('[WS') && log.trace(line));
  }

  get state(): ConnectionState {
    return this.phase === 'connected' && this.droppedShards.size > 0 ? 'reconnecting' : this.phase;
  }

  /** Logs in, and registers the commands if they have changed. */
  async open(commands: readonly Command[]): Promise<Client<true>> {
    const client = await this.logIn();
    const { id } = client.application;
    try {
      const registrar = this.settings.shards?.ids.includes(0) ?? true;
      if (registrar && (await registerCommands(client.rest, id, this.settings.guildId, commands)))
        this.log.info('Commands registered');
    } catch (error) {
      throw requestFault(error, this.settings, id);
    }
    if (this.phase === 'connecting') this.phase = 'connected';
    return client;
  }

  /** Counts as closed at once, but keeps the token that `lastWork` needs until that is done. */
  async closeAfter(lastWork: () => Promise<void>): Promise<void> {
    this.phase = 'closed';
    await lastWork();
    await this.client.destroy();
  }

  private async logIn(): Promise<Client<true>> {
    const { client, settings } = this;
    const ready = Promise.all([
      once(client, Events.ClientReady),
      client.login(settings.token),
    ]).then(
      ([[readyClient]]): Client<true> => readyClient,
      (error: unknown) => requestFault(error, settings),
    );
    const outcome = await Promise.race([this.lost, ready]);
    if (outcome instanceof Error) throw outcome;
    return outcome;
  }

  // The library tries again twice a second, and says so each time.
  private dropped(shard: number): void {
    if (this.phase === 'closed' || this.droppedShards.has(shard)) return;
    this.droppedShards.add(shard);
    this.log.info({ shard }, 'Gateway dropped; reconnecting');
  }

  private restored(shard: number): void {
    if (this.droppedShards.delete(shard)) this.log.info({ shard }, 'Gateway is back');
  }
}

export function createClient(apiUrl: string | undefined, { count, ids }: Shards): Client {
  // Every interaction brings its own user and message, so caching them would only grow.
  const onlyTheBot = {
    maxSize: 0,
    keepOverLimit: (member: { id: string; client: Client }) => member.id === member.client.user?.id,
  };
  return new Client({
    shardCount: count,
    shards: [...ids],
    intents: [GatewayIntentBits.Guilds],
    rest: apiUrl === undefined ? {} : { api: apiUrl },
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      GuildMessageManager: 0,
      DMMessageManager: 0,
      UserManager: onlyTheBot,
      GuildMemberManager: onlyTheBot,
    }),
  });
}

import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, Events } from 'discord.js';
import type { Logger } from 'pino';
import type { Alarms } from './alarms.js';
import { closeFault, gatewayFault, requestFault } from './discord-faults.js';
import { codeOf, Outage, type SetupError } from './errors.js';
import { Probe } from './probe.js';
import type { Registrar } from './registrar.js';
import type { Settings } from './settings.js';

export type ConnectionState = 'connecting' | 'connected' | 'reconnecting' | 'closed';

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;
// A bot in many servers goes on looking at their lists of commands while it plays.
const TIDYING_WAIT_MS = 2000;

/** The bot's line to Discord. `client.isReady()` is no guide: it stays true through every drop. */
export class Connection {
  /** Resolves, with the reason, if Discord closes the gateway for good. */
  readonly lost: Promise<SetupError>;
  readonly probe: Probe;

  private readonly droppedShards = new Set<number>();
  private readonly closing = new AbortController();
  private phase: 'connecting' | 'connected' | 'closed' = 'connecting';

  constructor(
    private readonly client: Client,
    private readonly settings: Settings,
    private readonly alarms: Alarms,
    private readonly log: Logger,
  ) {
    this.probe = new Probe(settings);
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

  /** Logs in and registers the commands, however long Discord takes to come within reach. */
  async open(registrar: Registrar): Promise<Client<true>> {
    const client = await this.persist(() => this.logIn());
    const { id } = client.application;
    await this.persist(() => registrar.register(id), id);
    if (this.phase === 'connecting') this.phase = 'connected';
    await Promise.race([
      registrar.withdrawElsewhere(id, this.closing.signal),
      sleep(TIDYING_WAIT_MS, undefined, { ref: false }),
    ]);
    return client;
  }

  /** Counts as closed at once, but keeps the token that `lastWork` needs until that is done. */
  async closeAfter(lastWork: () => Promise<void>): Promise<void> {
    this.phase = 'closed';
    this.closing.abort();
    await lastWork();
    await this.client.destroy();
  }

  private async persist<Value>(work: () => Promise<Value>, applicationId?: string): Promise<Value> {
    for (let delay = FIRST_RETRY_MS; ; delay = Math.min(2 * delay, LONGEST_RETRY_MS)) {
      try {
        const value = await work();
        this.alarms.clear('gateway');
        return value;
      } catch (error) {
        if (codeOf(error).startsWith('SQLITE')) throw error;
        const fault = requestFault(error, this.settings, applicationId);
        if (!(fault instanceof Outage) || this.phase === 'closed') throw fault;
        this.alarms.raise('gateway', `${fault.message} It keeps trying.`);
      }
      await sleep(delay, undefined, { signal: this.closing.signal });
    }
  }

  private async logIn(): Promise<Client<true>> {
    const { client, settings } = this;
    // First, since it tells a wrong token from an outage sooner, and leaves the client as it is.
    await this.probe.gatewayInfo();
    const ready = client.login(settings.token).then(
      async (): Promise<Client<true>> =>
        client.isReady() ? client : (await once(client, Events.ClientReady))[0],
      (error: unknown) => {
        // A failed login marks the client as destroyed, and a later one would never be closed.
        Object.assign(client.ws, { destroyed: false });
        return gatewayFault(settings, error);
      },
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

import { type APIApplication, type REST, RESTJSONErrorCodes, Routes } from 'discord.js';
import type { Logger } from 'pino';
import { hasCode } from '../discord/rest/failures.js';
import type { Definition } from '../discord/rest/register.js';
import { CommandList } from '../discord/rest/register.js';
import { owns } from '../store/shards.js';
import { whenUnlocked } from '../store/sqlite/database.js';
import type { Store } from '../store/store.js';
import { allowsUserInstalls } from './probe.js';

/** Keeps the commands in one of Discord's lists, and out of the others, so that each is offered once. */
export class Registrar {
  /** By command name, for the mentions that can be tapped. */
  readonly ids = new Map<string, string>();
  /** Whether the commands are offered to people who add the app to their own account. */
  userInstalls = false;
  private applicationId: string | undefined;
  private inHand = 0;

  constructor(
    private readonly rest: REST,
    private readonly definitions: readonly Definition[],
    private readonly guildId: string | undefined,
    private readonly store: Store,
    private readonly log: Logger,
  ) {}

  get busy(): boolean {
    return this.inHand > 0;
  }

  async register(applicationId: string): Promise<void> {
    const { guildId, store } = this;
    this.applicationId = applicationId;
    const list = this.listOf(applicationId, guildId);
    const isOwn = owns(store.shards, guildId ?? null);
    // A server's own list cannot be installed by a person.
    if (guildId === undefined) {
      const application = await this.rest.get(Routes.currentApplication());
      this.userInstalls = allowsUserInstalls(application as APIApplication);
    }
    const { ids, changed } = await (isOwn ? list.register(this.userInstalls) : list.read());
    for (const [name, id] of ids) this.ids.set(name, id);
    if (changed) this.log.info('Commands registered');
    if (!isOwn || guildId === undefined) return;
    await whenUnlocked(() => store.guilds.setMayHoldCommands(guildId, true));
    await this.listOf(applicationId, undefined).withdraw();
  }

  /** A server's own commands go when it removes the bot. */
  noteInvited(guildId: string): void {
    const { applicationId } = this;
    if (applicationId && guildId === this.guildId) void this.attempt(this.register(applicationId));
  }

  /** Looks once at each other server's list. What fails is left for the next start. */
  withdrawElsewhere(applicationId: string, signal: AbortSignal): Promise<void> {
    const { guilds } = this.store;
    const withdraw = async (): Promise<void> => {
      for (const id of guilds.mayHoldCommands().filter((one) => one !== this.guildId)) {
        await this.listOf(applicationId, id).withdraw().catch(unlessShutOut);
        if (signal.aborted) return;
        await whenUnlocked(() => guilds.setMayHoldCommands(id, false));
      }
    };
    return this.attempt(withdraw());
  }

  private async attempt(work: Promise<void>): Promise<void> {
    this.inHand++;
    await work.catch((err: unknown) =>
      this.log.warn({ err }, "A server's commands were not updated. A restart tries again"),
    );
    this.inHand--;
  }

  private listOf(applicationId: string, guildId: string | undefined): CommandList {
    return new CommandList(this.rest, applicationId, guildId, this.definitions);
  }
}

function unlessShutOut(error: unknown): void {
  if (!hasCode(error, RESTJSONErrorCodes.MissingAccess, RESTJSONErrorCodes.UnknownGuild))
    throw error;
}

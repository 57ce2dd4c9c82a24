import { once } from 'node:events';
import {
  type APIApplication,
  type APIGatewayBotInfo,
  ApplicationIntegrationType,
  REST,
  Routes,
} from 'discord.js';
import { WebSocket } from 'ws';
import { ENDPOINT_IS_SET, gatewayFault, loginsFault, requestFault } from './discord-faults.js';
import { SetupError } from './errors.js';
import { restOptions } from './network.js';
import type { Settings } from './settings.js';

const PATIENCE_MS = 8000;

/**
 * Asks Discord whether the bot can take moves, and throws the fix if not. It takes no interaction
 * from a running bot, and spends none of its logins.
 */
export class Probe {
  private readonly rest: REST;

  constructor(private readonly settings: Settings) {
    const impatient = { retries: 0, timeout: PATIENCE_MS, rejectOnRateLimit: () => true };
    this.rest = new REST({ ...restOptions(settings), ...impatient });
  }

  async application(): Promise<{ id: string; name: string; userInstalls: boolean }> {
    const application = await this.get<Partial<APIApplication> | null>(Routes.currentApplication());
    const { id, name = '', interactions_endpoint_url: endpoint } = application ?? {};
    if (id === undefined)
      throw new SetupError('What answered is not Discord. Check DISCORD_API_URL and the network.');
    if (endpoint) throw new SetupError(ENDPOINT_IS_SET);
    return { id, name, userInstalls: allowsUserInstalls(application ?? {}) };
  }

  async server(applicationId: string): Promise<void> {
    const { guildId } = this.settings;
    if (guildId)
      await this.get(Routes.applicationGuildCommands(applicationId, guildId), applicationId);
  }

  /** Returns how many logins are left today. */
  async gateway(): Promise<number> {
    const { url, session_start_limit: logins } = await this.gatewayInfo();
    const socket = new WebSocket(`${url}?v=10&encoding=json`).on('error', () => undefined);
    try {
      await once(socket, 'message', { signal: AbortSignal.timeout(PATIENCE_MS) });
      return logins.remaining;
    } catch (error) {
      throw gatewayFault(this.settings, error);
    } finally {
      socket.terminate();
    }
  }

  async gatewayInfo(): Promise<APIGatewayBotInfo> {
    const info = await this.get<APIGatewayBotInfo>(Routes.gatewayBot());
    const { remaining, reset_after: wait } = info.session_start_limit;
    if (remaining < (this.settings.shards?.ids.length ?? 1)) throw loginsFault(wait);
    return info;
  }

  private async get<Answer>(route: `/${string}`, applicationId?: string): Promise<Answer> {
    try {
      // Each time, since discord.js forgets a token that has been refused.
      return (await this.rest.setToken(this.settings.token).get(route)) as Answer;
    } catch (error) {
      throw requestFault(error, this.settings, applicationId);
    }
  }
}

export function allowsUserInstalls({
  integration_types_config: types = {},
}: Partial<APIApplication>): boolean {
  return ApplicationIntegrationType.UserInstall in types;
}

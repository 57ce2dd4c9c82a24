import {
  DiscordAPIError,
  DiscordjsErrorCodes,
  GatewayCloseCodes,
  RateLimitError,
  RESTJSONErrorCodes,
} from 'discord.js';
import { hasCode } from '../discord/rest/failures.js';
import { inviteLink } from '../discord/rest/register.js';
import { HOUR } from '../engine/time.js';
import { codeOf, messageOf, Outage, SetupError, WHERE_TOKENS_ARE } from './errors.js';
import type { Settings } from './settings.js';

export const ENDPOINT_IS_SET =
  'Discord sends commands to another address. Clear Interactions Endpoint URL on the General Information page of your application.';

/** What to do about a request that failed while the bot was setting itself up. */
export function requestFault(
  error: unknown,
  settings: Settings,
  applicationId?: string,
): SetupError {
  if (error instanceof SetupError) return error;
  const status = error instanceof DiscordAPIError ? error.status : undefined;
  if (status === 401 || codeOf(error) === DiscordjsErrorCodes.TokenInvalid)
    return tokenFault(settings);

  const { MissingAccess, UnknownGuild } = RESTJSONErrorCodes;
  if (applicationId && settings.guildId && hasCode(error, MissingAccess, UnknownGuild))
    return serverFault(applicationId);
  if (applicationId && status !== undefined)
    return new SetupError(`Discord refused the slash commands: ${messageOf(error)}.`);
  if (error instanceof RateLimitError) {
    return new Outage(
      'Discord is limiting requests from this address. That passes by itself; if it keeps coming back, move the bot to an address that other bots do not share.',
    );
  }
  return new Outage(`Cannot reach Discord: ${messageOf(error)}. Check ${wayThere(settings)}.`);
}

export function serverFault(applicationId: string): SetupError {
  return new SetupError(
    `The bot is not in the server that DISCORD_GUILD_ID names. Invite it: ${inviteLink(applicationId)}`,
  );
}

export function gatewayFault(settings: Settings, error?: unknown): Outage {
  const cause = error === undefined ? '' : `: ${messageOf(error)}`;
  return new Outage(
    `Cannot connect to Discord's gateway${cause}. Check ${wayThere(settings)}, and that WebSockets are let through.`,
  );
}

export function loginsFault(resetAfter: number): Outage {
  return new Outage(
    `The bot has used up today's logins, and gets more within ${Math.ceil(resetAfter / HOUR)} hours. Find what keeps restarting it.`,
  );
}

function wayThere({ apiUrl, proxyFor }: Settings): string {
  const settings = [...(apiUrl ? ['DISCORD_API_URL'] : []), ...(proxyFor ? ['HTTPS_PROXY'] : [])];
  return new Intl.ListFormat('en-GB').format(['the network', ...settings]);
}

/** What to do about a close of the gateway that no reconnecting would cure. */
export function closeFault(code: number, settings: Settings): SetupError {
  const closed = `Discord closed the connection for good (${code} ${GatewayCloseCodes[code]}).`;
  switch (code) {
    case GatewayCloseCodes.AuthenticationFailed:
      return new SetupError(`${closed} ${tokenFault(settings).message}`);
    case GatewayCloseCodes.InvalidShard:
    case GatewayCloseCodes.ShardingRequired:
      return new SetupError(
        `${closed} The bot's shards do not fit its number of servers: set SHARD_COUNT to at least one for every 2,500.`,
      );
    default:
      return new SetupError(`${closed} It no longer accepts what we ask for: upgrade Dicebag.`);
  }
}

function tokenFault({ token }: Settings): SetupError {
  const mixUp =
    token.split('.').length === 3
      ? ''
      : ' A bot token has two dots in it, unlike the client secret, public key or application id.';
  return new SetupError(
    `Discord refused DISCORD_TOKEN.${mixUp} Paste a fresh one into .env, from ${WHERE_TOKENS_ARE}.`,
  );
}

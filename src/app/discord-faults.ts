import {
  DiscordAPIError,
  DiscordjsErrorCodes,
  GatewayCloseCodes,
  RESTJSONErrorCodes,
} from 'discord.js';
import { hasCode } from '../discord/rest/api.js';
import { inviteLink } from '../discord/rest/register.js';
import { codeOf, messageOf, SetupError, WHERE_TOKENS_ARE } from './errors.js';
import type { Settings } from './settings.js';

/** What to do about a request that failed while the bot was setting itself up. */
export function requestFault(
  error: unknown,
  settings: Settings,
  applicationId?: string,
): SetupError {
  const status = error instanceof DiscordAPIError ? error.status : undefined;
  if (status === 401 || codeOf(error) === DiscordjsErrorCodes.TokenInvalid)
    return tokenFault(settings);

  const { MissingAccess, UnknownGuild } = RESTJSONErrorCodes;
  if (applicationId && settings.guildId && hasCode(error, MissingAccess, UnknownGuild)) {
    return new SetupError(
      `The bot is not in the server that DISCORD_GUILD_ID names. Invite it, then start again: ${inviteLink(applicationId)}`,
    );
  }
  if (applicationId && status !== undefined)
    return new SetupError(`Discord refused the slash commands: ${messageOf(error)}.`);
  return new SetupError(
    `Cannot reach Discord: ${messageOf(error)}. Check ${settings.apiUrl ? 'DISCORD_API_URL' : 'the network'}.`,
  );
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

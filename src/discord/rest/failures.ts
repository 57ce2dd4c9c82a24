import { DiscordAPIError, HTTPError, RateLimitError } from 'discord.js';

const NETWORK = /^(ECONN|ETIMEDOUT|EPIPE|ENOTFOUND|E(NET|HOST)UNREACH|EAI_|UND_ERR|ABORT_ERR|20$)/;
const NEVER_SENT = /^(ECONNREFUSED|ENOTFOUND|E(NET|HOST)UNREACH|EAI_|UND_ERR_CONNECT_TIMEOUT)/;

/** Discord may or may not have posted it, and takes no nonce by which to ask again. */
export class UnheardFollowUp extends Error {
  override readonly name = 'UnheardFollowUp';
}

/** Discord said no, or not for a long while, so asking again soon is no use. Other failures may pass. */
export function isRefused(error: unknown): boolean {
  return error instanceof DiscordAPIError || error instanceof RateLimitError;
}

export function hasCode(error: unknown, ...codes: readonly number[]): boolean {
  return error instanceof DiscordAPIError && codes.some((code) => code === error.code);
}

/** Discord or the way there is at fault, and not the bot. */
export function isDiscords(error: unknown): boolean {
  const answered = isRefused(error) || error instanceof HTTPError;
  return answered || error instanceof UnheardFollowUp || NETWORK.test(codeOf(error));
}

/** Whether a request that failed so was surely not carried out. */
export function wasTurnedAway(error: unknown): boolean {
  if (error instanceof HTTPError) return error.status === 503;
  return isRefused(error) || NEVER_SENT.test(codeOf(error));
}

function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? `${error.code}` : '';
}

/** On one line, to sit inside a sentence. */
export function messageOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  // A connection refused on both IPv4 and IPv6 has a code and no message.
  return (message || codeOf(error)).replace(/\s+/g, ' ').replace(/\.$/, '');
}

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

export class UsageError extends Error {}

const BOT_TOKEN = /[\w-]{20,}\.[\w-]{6,}\.[\w-]{20,}/;
const TOKEN_IN_ADDRESS = /(?<=\/(?:interactions|webhooks)\/\d+\/)[\w.%-]+/;
/** Discord's begin with "interaction:" in base 64. */
const INTERACTION_TOKEN = /aW50ZXJhY3Rpb246[\w-]*/;

const PASSWORD_IN_ADDRESS = /(?<=:\/\/)[^\s/@]+(?=@)/;

const SECRETS = new RegExp(
  [PASSWORD_IN_ADDRESS, BOT_TOKEN, TOKEN_IN_ADDRESS, INTERACTION_TOKEN]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

/** For text that is not ours: an error from a proxy may quote the request that it refused. */
export function redact(text: string): string {
  return text.replace(SECRETS, '[redacted]');
}

/** A fault that the operator can fix. Its message is one line that says how. */
export class SetupError extends Error {}

/** One that may pass by itself, so a bot that meets it keeps trying. */
export class Outage extends SetupError {}

export const WHERE_TOKENS_ARE =
  'https://discord.com/developers/applications → your application → Bot → Reset Token';

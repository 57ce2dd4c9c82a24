const BOT_TOKEN = /[\w-]{20,}\.[\w-]{6,}\.[\w-]{20,}/;
const TOKEN_IN_ADDRESS = /(?<=\/(?:interactions|webhooks)\/\d+\/)[\w.%-]+/;
/** Discord's begin with "interaction:" in base 64. */
const INTERACTION_TOKEN = /aW50ZXJhY3Rpb246[\w-]*/;

const SECRETS = new RegExp(
  [BOT_TOKEN, TOKEN_IN_ADDRESS, INTERACTION_TOKEN].map(({ source }) => source).join('|'),
  'g',
);

/** For text that is not ours: an error from a proxy may quote the request that it refused. */
export function redact(text: string): string {
  return text.replace(SECRETS, '[redacted]');
}

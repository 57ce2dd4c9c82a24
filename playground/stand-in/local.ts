import type { IncomingMessage } from 'node:http';

// Any port, so that a forwarded one works too.
const LOOPBACK = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

/**
 * Listening on loopback does not keep out the other sites open in the user's browser. Those give
 * themselves away by their Origin or, once their name is pointed at 127.0.0.1, by their Host.
 */
export function isLocal({ headers: { host = '', origin } }: IncomingMessage): boolean {
  return LOOPBACK.test(host) && (origin === undefined || origin === `http://${host}`);
}

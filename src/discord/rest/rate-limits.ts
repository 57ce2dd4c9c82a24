import { setTimeout as sleep } from 'node:timers/promises';
import {
  DefaultRestOptions,
  RateLimitError,
  RESTJSONErrorCodes,
  type RESTOptions,
} from 'discord.js';

// Enough for Discord's ordinary buckets, which refill within five seconds.
const MOST_WAIT_MS = 5500;
const TOO_OLD = RESTJSONErrorCodes.MaximumNumberOfEditsToMessagesOlderThanOneHourReached;

/** discord.js would wait out any limit, however long. These options leave that to `waitBriefly`. */
export const RATE_LIMIT_OPTIONS = {
  rejectOnRateLimit: ['/channels', '/webhooks', '/interactions'],
  // The pacer keeps the global limit. discord.js would hold interactions' tokens to it, which are
  // exempt, and would stop every request for as long as the system clock had been set back.
  globalRequestsPerSecond: Number.POSITIVE_INFINITY,
  // "Too many edits to an old message" comes as a 429, whose code discord.js does not pass on.
  async makeRequest(url, init) {
    const response = await DefaultRestOptions.makeRequest(url, init);
    const isJson = response.headers.get('content-type')?.startsWith('application/json');
    if (response.status !== 429 || !isJson) return response;
    const body = (await response.json()) as { code?: number };
    return { ...response, status: body.code === TOO_OLD ? 400 : 429, json: async () => body };
  },
} satisfies Partial<RESTOptions>;

/** Waits out a short rate limit, and throws a long one, so that the caller can try another way. */
export async function waitBriefly<Value>(request: () => Promise<Value>): Promise<Value> {
  for (let waited = 0; ; ) {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof RateLimitError)) throw error;
      const wait = Math.max(error.retryAfter, 50);
      waited += wait;
      if (waited > MOST_WAIT_MS) throw error;
      await sleep(wait);
    }
  }
}

import { LRUCache } from 'lru-cache';

const MOST_ENTRIES = 100_000;

export type Expiring<Value extends object | true> = LRUCache<string, Value>;

/** Entries go after `ttl` milliseconds by the bot's clock, so it stays as small as the traffic. */
export function expiring<Value extends object | true>(
  ttl: number,
  now: () => number,
): Expiring<Value> {
  return new LRUCache({
    ttl,
    ttlAutopurge: true,
    ttlResolution: 0,
    perf: { now },
    // Not `max`, which takes all its memory at once.
    maxSize: MOST_ENTRIES,
    sizeCalculation: () => 1,
  });
}

/** For an entry that must go at this time. */
export function until(time: number | undefined, now: number): { ttl?: number } {
  return time === undefined ? {} : { ttl: Math.max(1, time - now) };
}

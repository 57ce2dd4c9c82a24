import type { ServerResponse } from 'node:http';
import { LRUCache } from 'lru-cache';
import type { Clock } from './clock.js';
import { ApiError } from './errors.js';
import type { Route } from './routes/route.js';

interface Limit {
  readonly requests: number;
  readonly milliseconds: number;
}

// Discord publishes only the global limit. The others are what bots commonly see in its headers.
const GLOBAL: Limit = { requests: 50, milliseconds: 1000 };
const PER_CHANNEL: Limit = { requests: 5, milliseconds: 5000 };
const PER_TOKEN: Limit = { requests: 5, milliseconds: 2000 };
// Players on a standing clock never stop to think, so there every window is this much shorter.
const STANDING_SPEED = 50;

export class RateLimited extends ApiError {
  constructor(
    readonly seconds: number,
    code = 0,
    readonly isGlobal = false,
  ) {
    super(429, code, 'You are being rate limited.');
  }

  override get body(): object {
    return { ...super.body, retry_after: this.seconds, global: this.isGlobal };
  }
}

/** Discord's buckets: one for each method, route and channel or token, and one for the whole bot. */
export class RateLimits {
  readonly #windows = new LRUCache<string, { endsAt: number; used: number }>({ max: 10_000 });

  constructor(private readonly clock: Clock) {}

  /** Sets the bucket's headers, and throws if it is spent. */
  count({ method, path }: Route, param: (name: string) => string, response: ServerResponse): void {
    const [channel, token] = [param('channel_id'), param('webhook_token')];
    if (!channel && !token) return;
    const whole = channel && this.#take('global', GLOBAL);
    if (whole && whole.left < 0) {
      response.setHeader('x-ratelimit-global', 'true');
      throw new RateLimited(whole.seconds, 0, true);
    }
    const limit = channel ? PER_CHANNEL : PER_TOKEN;
    const bucket = Buffer.from(`${method} ${path}`).toString('base64url');
    const { left, seconds } = this.#take(`${bucket} ${channel}${token}`, limit);
    response.setHeader('x-ratelimit-bucket', bucket);
    response.setHeader('x-ratelimit-limit', limit.requests);
    response.setHeader('x-ratelimit-remaining', Math.max(0, left));
    response.setHeader('x-ratelimit-reset', Date.now() / 1000 + seconds);
    response.setHeader('x-ratelimit-reset-after', seconds);
    if (left < 0) throw new RateLimited(seconds);
  }

  #take(key: string, { requests, milliseconds }: Limit): { left: number; seconds: number } {
    const now = performance.now();
    const last = this.#windows.get(key);
    const endsAt = now + milliseconds / (this.clock.isStanding ? STANDING_SPEED : 1);
    const window = last && now < last.endsAt ? last : { endsAt, used: 0 };
    this.#windows.set(key, window);
    return { left: requests - ++window.used, seconds: Math.ceil(window.endsAt - now) / 1000 };
  }
}

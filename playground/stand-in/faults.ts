import { setTimeout as sleep } from 'node:timers/promises';
import { SnowflakeUtil } from 'discord.js';
import { ApiError } from './errors.js';
import { RateLimited } from './rate-limits.js';
import type { Call, Route } from './routes/route.js';

const HOUR = 3_600_000;

export type RequestFault =
  /** 503, and nothing is done. */
  | 'serverError'
  /** It is done, but the answer is a 502. */
  | 'lostReply'
  /** 429, to be waited out. */
  | 'rateLimit'
  /** It is done late. */
  | 'slow'
  /** 10062 for a callback. The interaction is dead from then on. */
  | 'unknownInteraction'
  /** 40060 for a callback, which is taken all the same. */
  | 'alreadyAcknowledged'
  /** 30046, as a 429, for a channel's edit of a message over an hour old. */
  | 'tooOldToEdit'
  /** 400001 for whatever carries a file. */
  | 'uploadsBarred';

/** An interaction's first answer, later use of its token, or the bot's own use of a channel. */
export type Traffic = 'callback' | 'token' | 'channel';

export interface FaultOptions {
  /** By default, all three. */
  readonly on?: readonly Traffic[];
  readonly method?: Route['method'];
  /** How many requests it strikes. By default, all until it is switched off. */
  readonly times?: number;
  /** Asked for each request that it could strike, as with a seeded chance. */
  readonly when?: () => boolean;
  /** The wait of `slow`, `rateLimit` and `tooOldToEdit`. */
  readonly milliseconds?: number;
}

export interface FaultSwitch {
  readonly struck: number;
  off(): void;
}

interface Rule extends FaultOptions, FaultSwitch {
  readonly fault: RequestFault;
  struck: number;
}

const TRAFFIC: Readonly<Record<string, Traffic>> = {
  interactions: 'callback',
  webhooks: 'token',
  channels: 'channel',
};

/** Makes requests fail as Discord's sometimes do. Logging in and registering are spared. */
export class Faults {
  readonly #rules = new Set<Rule>();
  readonly #disturbed = new Set<string>();
  readonly #killed = new Set<string>();

  inject(fault: RequestFault, options: FaultOptions = {}): FaultSwitch {
    const rule: Rule = { ...options, fault, struck: 0, off: () => void this.#rules.delete(rule) };
    this.#rules.add(rule);
    return rule;
  }

  clear(): void {
    this.#rules.clear();
  }

  /** Whether a late, second or missing answer to this interaction is no fault of the bot's. */
  disturbed(interactionId: string): boolean {
    return this.#disturbed.has(interactionId);
  }

  async carryOut(route: Route, call: Call): Promise<object | undefined> {
    const interactionId = call.param('interaction_id') || call.param('webhook_token').split('-')[1];
    const rule = [...this.#rules].find((candidate) => strikes(candidate, route, call));
    if (rule) rule.struck++;
    if (rule && interactionId) this.#disturbed.add(interactionId);
    if (rule?.fault === 'unknownInteraction') this.#killed.add(call.param('interaction_id'));
    if (this.#killed.has(call.param('interaction_id'))) {
      throw new ApiError(404, 10062, 'Unknown interaction');
    }

    const { milliseconds = 200 } = rule ?? {};
    switch (rule?.fault) {
      case 'serverError':
        throw new ApiError(503, 0, 'Service Unavailable');
      case 'rateLimit':
        throw new RateLimited(milliseconds / 1000);
      case 'tooOldToEdit':
        throw new RateLimited(milliseconds / 1000, 30046);
      case 'uploadsBarred':
        throw new ApiError(403, 400001, 'Access to file uploads has been limited for this guild');
      case 'lostReply':
        route.handle(call);
        throw new ApiError(502, 0, 'Bad Gateway');
      case 'alreadyAcknowledged':
        route.handle(call);
        throw new ApiError(400, 40060, 'Interaction has already been acknowledged.');
      case 'slow':
        await sleep(milliseconds);
        return route.handle(call);
      default:
        return route.handle(call);
    }
  }
}

function strikes(rule: Rule, route: Route, call: Call): boolean {
  const traffic = TRAFFIC[route.path.split('/')[1] ?? ''];
  return (
    traffic !== undefined &&
    (rule.on?.includes(traffic) ?? true) &&
    (rule.method ?? route.method) === route.method &&
    rule.struck < (rule.times ?? Number.POSITIVE_INFINITY) &&
    canBefall(rule.fault, traffic, route, call) &&
    (rule.when?.() ?? true)
  );
}

function canBefall(fault: RequestFault, traffic: Traffic, route: Route, call: Call): boolean {
  switch (fault) {
    case 'unknownInteraction':
    case 'alreadyAcknowledged':
      return traffic === 'callback';
    case 'uploadsBarred':
      return call.uploads.length > 0;
    case 'tooOldToEdit':
      return (
        traffic === 'channel' &&
        route.method === 'PATCH' &&
        call.world.clock.now() - SnowflakeUtil.timestampFrom(call.param('message_id')) >= HOUR
      );
    default:
      return true;
  }
}

import { MINUTE } from '../../engine/time.js';
import type { Expiring } from '../expiring.js';
import { expiring } from '../expiring.js';

// Sooner than this, the answer to the first tap cannot have reached the phone, so the second is on
// the old buttons and their stamp refuses it. Later, the player has had time to look.
const SOONEST_MS = 100;
const LATEST_MS = 400;

/** Spots a finger that bounces onto whichever button has just taken the place of the one it tapped. */
export class DoubleTaps {
  private readonly last: Expiring<{ readonly at: number }>;

  constructor(now: () => number) {
    this.last = expiring(MINUTE, now);
  }

  /** `at` is when Discord took the tap, which no delay on the way here can change. */
  isSecond(userId: string, messageId: string, at: number): boolean {
    const key = `${userId} ${messageId}`;
    const gap = at - (this.last.get(key)?.at ?? at);
    if (gap > SOONEST_MS && gap < LATEST_MS) return true;
    this.last.set(key, { at });
    return false;
  }
}

import { type Expiring, expiring } from '../expiring.js';

export const PER_SECOND = 30;
export const BURST = 150;

/** A token bucket for each person, so that one flood cannot keep everyone else waiting. */
export class Throttle {
  private readonly buckets: Expiring<{ readonly left: number; readonly at: number }>;

  constructor(private readonly now: () => number) {
    this.buckets = expiring((1000 * BURST) / PER_SECOND, now);
  }

  admits(userId: string): boolean {
    const at = this.now();
    const last = this.buckets.get(userId) ?? { left: BURST, at };
    const left = Math.min(BURST, last.left + (Math.max(0, at - last.at) * PER_SECOND) / 1000);
    if (left >= 1) this.buckets.set(userId, { left: left - 1, at });
    return left >= 1;
  }
}

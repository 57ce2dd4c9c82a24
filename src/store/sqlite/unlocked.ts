import { setTimeout as sleep } from 'node:timers/promises';
import { isLocked } from './database.js';

const RETRY_DELAYS_MS = [20, 50, 100, 200, 400, 800, 1600];

/** Runs `work` at once, and again between other work for as long as another process has the lock. */
export async function whenUnlocked<Value>(work: () => Value): Promise<Value> {
  for (const delay of RETRY_DELAYS_MS) {
    try {
      return work();
    } catch (error) {
      if (!isLocked(error)) throw error;
    }
    await sleep(delay);
  }
  return work();
}

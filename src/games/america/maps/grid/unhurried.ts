import { setImmediate as pause } from 'node:timers/promises';
import type { Thought } from '../../../../engine/thought.js';

const SLICE_MS = 5;

/** Runs the work in slices, between which other people's taps are answered. */
export async function unhurried<Value>(thought: Thought<Value>): Promise<Value> {
  for (;;) {
    await pause();
    const until = performance.now() + SLICE_MS;
    do {
      const step = thought.next();
      if (step.done) return step.value;
    } while (performance.now() < until);
  }
}

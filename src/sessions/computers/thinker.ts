import type { Thought } from '../../engine/thought.js';

const SLICE_MS = 3;

/** Gives thoughts a slice each in turn, and lets the process answer players between slices. */
export class Thinker {
  /** Each takes one step, and says whether there are more. */
  private readonly waiting: (() => boolean)[] = [];

  think<Value>(thought: Thought<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
      const step = (): boolean => {
        try {
          const { done, value } = thought.next();
          if (done) resolve(value);
          return !done;
        } catch (error) {
          reject(error);
          return false;
        }
      };
      if (this.waiting.push(step) === 1) setImmediate(() => this.slice());
    });
  }

  private slice(): void {
    const step = this.waiting.shift();
    const until = performance.now() + SLICE_MS;
    while (step?.()) {
      if (performance.now() < until) continue;
      this.waiting.push(step);
      break;
    }
    if (this.waiting.length > 0) setImmediate(() => this.slice());
  }
}

import { choose, type Dice } from '../../src/engine/dice.js';
import { range } from '../../src/engine/lists.js';
import type { Example } from './self-play.js';

/** Enough to mix many games into a lesson, and few enough that no target is stale. */
const CAPACITY = 48_000;

/** The latest examples. Playing costs far more than learning, so each is learned several times. */
export class Replay {
  private readonly examples: Example[] = [];
  private added = 0;

  add(examples: readonly Example[]): void {
    for (const example of examples) this.examples[this.added++ % CAPACITY] = example;
  }

  sample(count: number, dice: Dice): Example[] {
    return range(count).map(() => choose(this.examples, dice));
  }
}

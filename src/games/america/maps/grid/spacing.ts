import { itemAt, range, sum } from '../../../../engine/lists.js';
import type { Thought } from '../../../../engine/thought.js';

/** Some rows or columns that together must be at least so long. */
export interface Demand {
  readonly from: number;
  readonly count: number;
  readonly length: number;
}

const PASSES = 80;
/** However crowded the rest, a line stays wide enough to be drawn. */
const THINNEST = 0.55;

/** Stretches the lines that are short of room, at the cost of all the others. */
export function* spaced(
  count: number,
  usual: number,
  most: number,
  demands: readonly Demand[],
): Thought<number[]> {
  const sizes = range(count).map(() => usual);
  for (let pass = 0; pass < PASSES; pass++) {
    const growth = sizes.map((size) => Math.max(1, THINNEST / size));
    for (const { from, count, length } of demands) {
      const short = length / sum(sizes.slice(from, from + count));
      for (let line = from; line < from + count; line++)
        growth[line] = Math.max(itemAt(growth, line), short);
    }
    if (Math.max(...growth) < 1.001) break;
    const grown = sizes.map((size, line) => size * Math.sqrt(itemAt(growth, line)));
    const squeeze = Math.min(1, most / sum(grown));
    for (const [line, size] of grown.entries()) sizes[line] = size * squeeze;
    yield;
  }
  return sizes;
}

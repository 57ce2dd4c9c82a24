import { LRUCache } from 'lru-cache';
import { cached } from '../../../../engine/cache.js';
import { cheapest } from '../../../../engine/lists.js';
import type { Direction, Hex } from './hex.js';
import { DIRECTIONS, hexKey, neighbor } from './hex.js';
import type { Hole } from './hole.js';
import { terrainAt } from './hole.js';

/** A straight stretch of the way to the green. */
export interface Stretch {
  readonly direction: Direction;
  readonly hexes: number;
}

const known = new LRUCache<string, ReadonlyMap<string, number>>({ max: 200 });

/** How far a hex of the course is from the green without going out of bounds. */
export function hexesToGo(hole: Hole): (from: Hex) => number {
  const steps = cached(known, JSON.stringify(hole), () => stepsFromGreen(hole));
  return (from) => steps.get(hexKey(from)) ?? Number.POSITIVE_INFINITY;
}

/** A shortest way that stays in bounds, each stretch as long as it can be. */
export function wayToGreen(hole: Hole, from: Hex): Stretch[] {
  const toGo = hexesToGo(hole);
  const runFrom = (at: Hex, direction: Direction): Hex[] => {
    const next = neighbor(at, direction);
    return toGo(next) < toGo(at) ? [next, ...runFrom(next, direction)] : [];
  };
  const direction = cheapest(DIRECTIONS, (each) => -runFrom(from, each).length);
  const run = runFrom(from, direction);
  const end = run.at(-1);
  return end ? [{ direction, hexes: run.length }, ...wayToGreen(hole, end)] : [];
}

function stepsFromGreen(hole: Hole): Map<string, number> {
  const steps = new Map<string, number>();
  let ring = hole.green ? [hole.green] : [];
  for (let step = 0; ring.length > 0; step++) {
    const reached = ring.filter((hex) => {
      const isNew = !steps.has(hexKey(hex)) && terrainAt(hole, hex) !== undefined;
      if (isNew) steps.set(hexKey(hex), step);
      return isNew;
    });
    ring = reached.flatMap((hex) => DIRECTIONS.map((direction) => neighbor(hex, direction)));
  }
  return steps;
}

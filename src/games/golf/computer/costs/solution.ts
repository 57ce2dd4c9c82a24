import { LRUCache } from 'lru-cache';
import { cached, MEGABYTE } from '../../../../engine/cache.js';
import { sum } from '../../../../engine/lists.js';
import type { Thought } from '../../../../engine/thought.js';
import type { Golfer } from '../../rules/cards/cards.js';
import type { Hole } from '../../rules/course/hole.js';
import { CLUBS } from '../../rules/shot/clubs.js';
import { type Ignores, ignoredBy } from '../../rules/shot/flight.js';
import { dieOf } from './die.js';
import {
  costFromSand,
  type Flights,
  flightCost,
  landingCosts,
  newFlights,
  settle,
} from './flights.js';
import { byLie, type Grid, makeGrid } from './grid.js';

/**
 * By the number of shots allowed and then by lie, the least that a ball can expect to pay: a point
 * for each cube, the `stake` if it is not home in time, and `perShot` for each shot.
 */
export type Solution = readonly Float64Array[];

export interface Terms {
  readonly rulesVersion: number;
  readonly stake: number;
  readonly perShot: number;
  readonly shots: number;
}

interface Style {
  readonly ignores: Ignores;
  readonly mayHoldRoll: boolean;
}

// Generous for the objects around the numbers: a hex and its map entry, or an array's header.
const BYTES_PER_LIE = 250;
const BYTES_PER_ARRAY = 300;

const grids = new LRUCache<string, Grid>({
  maxSize: 2 * MEGABYTE,
  sizeCalculation: ({ hexes }, key) => 2 * key.length + BYTES_PER_LIE * hexes.length,
});
const solutions = new LRUCache<string, Solution>({
  maxSize: 4 * MEGABYTE,
  sizeCalculation: (solution, key) =>
    2 * key.length + sum(solution.map(({ byteLength }) => BYTES_PER_ARRAY + byteLength)),
});

export function gridOf(hole: Hole): Grid {
  return cached(grids, JSON.stringify(hole), () => makeGrid(hole));
}

/** For a golfer alone on the hole, with no cards and only those powers that never run out. */
export function* solve(hole: Hole, golfer: Golfer, terms: Terms): Thought<Solution> {
  const style = { ignores: ignoredBy(golfer), mayHoldRoll: golfer === 'greenkeeper' };
  const key = JSON.stringify([hole, style, terms]);
  const solution = solutions.get(key) ?? (yield* iterate(gridOf(hole), style, terms));
  solutions.set(key, solution);
  return solution;
}

function* iterate(grid: Grid, { ignores, mayHoldRoll }: Style, terms: Terms): Thought<Solution> {
  const { terrain } = grid;
  const clubs = CLUBS.map((club) =>
    newFlights(grid, dieOf(club, terms.rulesVersion), ignores.triangles),
  );
  let costs = byLie(grid, (lie) => (terrain[lie] === 'green' ? 0 : terms.stake));
  const solution = [costs];
  while (solution.length <= terms.shots) {
    const resting = costs.map((cost, lie) => (terrain[lie] === 'water' ? cost + 1 : cost));
    const putBack = costs.map((cost) => cost + 1);
    const landings = landingCosts(grid, resting, putBack, mayHoldRoll);
    const best = new Float64Array(costs.length).fill(Number.POSITIVE_INFINITY);
    for (const flights of clubs) {
      yield;
      // Each round starts from the costs of the last, which soon differ little.
      settle(flights, landings, solution.length <= 4 ? 2 : 1);
      takeBestAims(best, flights, landings, ignores);
    }
    costs = best.map((cost, lie) => (terrain[lie] === 'green' ? 0 : cost + terms.perShot));
    solution.push(costs);
  }
  return solution;
}

function takeBestAims(
  best: Float64Array,
  flights: Flights,
  landings: Float64Array,
  ignores: Ignores,
): void {
  const { grid, die } = flights;
  for (let lie = 0; lie < best.length; lie++) {
    const held = grid.terrain[lie] === 'sand' && die.club !== 'wedge' && !ignores.sand;
    if (held && die.club === 'putter') continue;
    for (let track = 6 * lie; track < 6 * lie + 6; track++) {
      const cost = held ? costFromSand(flights, landings, track) : flightCost(flights, track, 0);
      if (cost < (best[lie] as number)) best[lie] = cost;
    }
  }
}

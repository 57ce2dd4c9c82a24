import { range } from '../../../engine/lists.js';
import { type Graph, RINGS } from './graph.js';

/** What the network needs to know of a graph at every move, worked out once. */
export interface Wiring {
  /** By area: a bit for itself and for each neighbor, among the first 32 areas and the next. */
  readonly nearLow: Int32Array;
  readonly nearHigh: Int32Array;
  /** By border: 1 if both sides are in one region. */
  readonly home: Uint8Array;
  /** By border: the bits of the area's ring that stand for neighbors of both sides. */
  readonly common: Uint8Array;
}

export const MOST_AREAS = 64;

const wirings = new WeakMap<Graph, Wiring>();

export function wiringOf(graph: Graph): Wiring {
  const wiring = wirings.get(graph) ?? makeWiring(graph);
  wirings.set(graph, wiring);
  return wiring;
}

function makeWiring({ size, regions, starts, borders }: Graph): Wiring {
  if (size > MOST_AREAS) throw new RangeError(`The expert cannot play ${size} areas`);
  const around = (area: number): number[] => [...borders.subarray(starts[area], starts[area + 1])];
  const near = (word: number): Int32Array =>
    Int32Array.from(range(size), (area) =>
      [area, ...around(area)].reduce((bits, n) => (n >> 5 === word ? bits | (1 << n) : bits), 0),
    );
  const sides = range(size).flatMap((area) => around(area).map((other) => ({ area, other })));
  return {
    nearLow: near(0),
    nearHigh: near(1),
    home: Uint8Array.from(sides, ({ area, other }) => Number(regions[area] === regions[other])),
    common: Uint8Array.from(sides, ({ area, other }) => {
      const theirs = around(other);
      return around(area).reduce(
        (ring, n, bit) => (theirs.includes(n) ? ring | (2 ** bit % RINGS) : ring),
        0,
      );
    }),
  };
}

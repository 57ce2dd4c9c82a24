import { itemAt, range } from '../../../engine/lists.js';
import { COLORS, DIE_COLORS } from '../rules/dice.js';
import type { Area, GameMap } from '../rules/map.js';

/** A map in numbers. An area is its index in `map.areas`, a color its index in `DIE_COLORS`. */
export interface Graph {
  readonly size: number;
  readonly regions: Uint8Array;
  /** An area's neighbors are `borders[starts[area]]` up to `borders[starts[area + 1]]`. */
  readonly starts: Int32Array;
  readonly borders: Int32Array;
  /** By border: the bit that stands for the area among that neighbor's own neighbors. */
  readonly bits: Uint8Array;
  /** At `area * RINGS + ring`, where a ring has a bit for each empty neighbor. */
  readonly settings: Uint8Array;
  /** The areas within reach of each color. */
  readonly reach: readonly (readonly number[])[];
}

export const REGIONS = COLORS.length;
export const WILD = DIE_COLORS.indexOf('wild');
export const FULL_BAG = (1 << DIE_COLORS.length) - 1;

/** Neighbors past the eighth still narrow an area's span, but are no part of its setting. */
const RING_BITS = 8;
export const RINGS = 2 ** RING_BITS;

/**
 * An area's setting is how many empty neighbors it has at home, how many abroad, and whether they
 * lie apart: only neighbors that do not bind each other can leave it dead.
 */
export const SETTING_KEYS = [5, 4, 2] as const;

const graphs = new WeakMap<GameMap, Graph>();

export function graphOf(map: GameMap): Graph {
  const graph = graphs.get(map) ?? makeGraph(map);
  graphs.set(map, graph);
  return graph;
}

function makeGraph({ areas }: GameMap): Graph {
  const indexes = new Map(areas.map(({ id }, index) => [id, index]));
  const starts = [0];
  const borders: number[] = [];
  const bits: number[] = [];
  const settings = new Uint8Array(areas.length * RINGS);
  for (const [index, area] of areas.entries()) {
    const others = area.neighbors.flatMap((id) => indexes.get(id) ?? []);
    const neighbors = others.map((other) => itemAt(areas, other));
    starts.push(borders.push(...others));
    bits.push(...neighbors.map((other) => 2 ** other.neighbors.indexOf(area.id) % RINGS));
    settings.set(settingsOf(area, neighbors.slice(0, RING_BITS)), index * RINGS);
  }
  return {
    size: areas.length,
    regions: Uint8Array.from(areas, ({ color }) => COLORS.indexOf(color)),
    starts: Int32Array.from(starts),
    borders: Int32Array.from(borders),
    bits: Uint8Array.from(bits),
    settings,
    reach: DIE_COLORS.map((die) =>
      areas.flatMap(({ color }, index) => (die === 'wild' || die === color ? [index] : [])),
    ),
  };
}

function settingsOf(area: Area, neighbors: readonly Area[]): number[] {
  const [homes, abroads, aparts] = SETTING_KEYS;
  const ringOf = (test: (neighbor: Area) => boolean): number =>
    neighbors.reduce((ring, neighbor, bit) => (test(neighbor) ? ring | (1 << bit) : ring), 0);
  const compatriots = ringOf(({ color }) => color === area.color);
  const touching = neighbors.map(({ id }) => ringOf((other) => other.neighbors.includes(id)));

  return range(2 ** neighbors.length).map((ring) => {
    let links = 0;
    for (let bit = 0; bit < touching.length; bit++) {
      if (ring & (1 << bit)) links += countBits(ring & (touching[bit] ?? 0));
    }
    const home = Math.min(countBits(ring & compatriots), homes - 1);
    const abroad = Math.min(countBits(ring & ~compatriots), abroads - 1);
    // Each link was counted from both ends, and a chain has one fewer than it has areas.
    const apart = links / 2 < countBits(ring) - 1;
    return (home * abroads + abroad) * aparts + (apart ? 1 : 0);
  });
}

function countBits(bits: number): number {
  return bits === 0 ? 0 : 1 + countBits(bits & (bits - 1));
}

import { COLORS, DIE_COLORS } from '../rules/dice.js';
import type { GameMap } from '../rules/map.js';

/** A map in numbers. An area is its index in `map.areas`, a color its index in `DIE_COLORS`. */
export interface Graph {
  readonly size: number;
  readonly regions: Uint8Array;
  /** An area's neighbors are `borders[starts[area]]` up to `borders[starts[area + 1]]`. */
  readonly starts: Int32Array;
  readonly borders: Int32Array;
  /** The areas within reach of each color. */
  readonly reach: readonly (readonly number[])[];
}

export const REGIONS = COLORS.length;
export const WILD = DIE_COLORS.indexOf('wild');

export function graphOf({ areas }: GameMap): Graph {
  const indexes = new Map(areas.map(({ id }, index) => [id, index]));
  const starts = [0];
  const borders: number[] = [];
  for (const { neighbors } of areas) {
    starts.push(borders.push(...neighbors.flatMap((id) => indexes.get(id) ?? [])));
  }
  return {
    size: areas.length,
    regions: Uint8Array.from(areas, ({ color }) => COLORS.indexOf(color)),
    starts: Int32Array.from(starts),
    borders: Int32Array.from(borders),
    reach: DIE_COLORS.map((die) =>
      areas.flatMap(({ color }, index) => (die === 'wild' || die === color ? [index] : [])),
    ),
  };
}

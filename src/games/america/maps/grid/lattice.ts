import { itemAt, sum } from '../../../../engine/lists.js';
import { MAP_WIDTH, type Point } from '../shapes.js';
import type { Spot } from './grid.js';

/** Where a grid's lines fall on the map. */
export interface Lattice {
  readonly xs: readonly number[];
  readonly ys: readonly number[];
  /** From 0, for ruled lines, to 1. */
  readonly roughness: number;
}

const SEA_MARGIN = 4;
/** Smaller cells are left in place: their steps are smoothed into slopes. */
const SMALLEST_ROUGH_CELL = 3;
const MOST_DRIFT = 1.6;
const SWELL = 0.75;

export function latticeOf(
  widths: readonly number[],
  heights: readonly number[],
  roughness: number,
): Lattice {
  const lines = (start: number, sizes: readonly number[]) =>
    [0, ...sizes].map((_, count) => start + sum(sizes.slice(0, count)));
  return {
    xs: lines((MAP_WIDTH - sum(widths)) / 2, widths),
    ys: lines(SEA_MARGIN, heights),
    roughness,
  };
}

/** The shortest side of the cells around a crossing. */
export function roomAt({ xs, ys }: Lattice, [column, row]: Spot): number {
  const around = (lines: readonly number[], at: number) =>
    Math.min(
      itemAt(lines, at) - (lines[at - 1] ?? -Infinity),
      (lines[at + 1] ?? Infinity) - itemAt(lines, at),
    );
  return Math.min(around(xs, column), around(ys, row));
}

/** How far a line may wander near a crossing. */
export function driftAt(lattice: Lattice, spot: Spot): number {
  const spare = Math.max(0, roomAt(lattice, spot) - SMALLEST_ROUGH_CELL);
  return Math.min(MOST_DRIFT, spare * 0.24) * lattice.roughness;
}

export function pointAt(lattice: Lattice, spot: Spot): Point {
  const [column, row] = spot;
  const drift = driftAt(lattice, spot);
  const [x, y] = [itemAt(lattice.xs, column), itemAt(lattice.ys, row)];
  // A slow swell bends all the lines together, so it suits the smallest cells too.
  const swell = lattice.roughness > 0 ? SWELL : 0;
  return [
    x + drift * noise(column, row, 1) + swell * Math.sin(y / 4.3 + x / 13),
    y + drift * noise(column, row, 2) + swell * Math.sin(x / 4.9 - y / 11),
  ];
}

/** From -1 to 1, and always the same for the same whole numbers. */
export function noise(...numbers: readonly number[]): number {
  let hash = 0x2545f491;
  for (const number of numbers) {
    hash = Math.imul(hash ^ number, 0x9e3779b1);
    hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
    hash ^= hash >>> 13;
  }
  return hash / 2 ** 31;
}

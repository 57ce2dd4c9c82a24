import { itemAt } from '../../../../engine/lists.js';
import type { Thought } from '../../../../engine/thought.js';
import { type Grid, ownerAt, SEA, type Spot, widthOf } from './grid.js';

type Neighbors = readonly (readonly number[])[];

/** With more lines than this, one cell is too small to be seen. */
const MOST_PLAIN_LINES = 60;
const PASSES = 4;
/** A border of no more sides than this is not made shorter. */
const SHORT_BORDER = 4;
/** Clockwise from north, so that the even ones are the sides. */
const RING: readonly Spot[] = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
];

/**
 * Rubs the specks and spikes off a fine grid, and opens water between areas that nearly touch.
 * Every area stays in one piece, with the same neighbors.
 */
export function* smoothed(grid: Grid, neighbors: Neighbors): Thought<Grid> {
  if (Math.max(grid.length, widthOf(grid)) <= MOST_PLAIN_LINES) return grid;
  const draft = new Draft(grid, neighbors);
  for (let pass = 0; pass < PASSES; pass++) {
    for (const [row, line] of grid.entries()) {
      for (const column of line.keys()) draft.smooth(column, row);
      yield;
    }
  }
  return draft.cells;
}

class Draft {
  readonly cells: number[][];
  /** How many sides each pair of areas shares. */
  private readonly sides = new Map<number, number>();

  constructor(
    grid: Grid,
    private readonly neighbors: Neighbors,
  ) {
    this.cells = grid.map((line) => [...line]);
    for (const [row, line] of grid.entries()) {
      for (const [column, area] of line.entries()) {
        this.count(area, [ownerAt(grid, column + 1, row), ownerAt(grid, column, row + 1)], 1);
      }
    }
  }

  smooth(column: number, row: number): void {
    const own = ownerAt(this.cells, column, row);
    const ring = RING.map(([x, y]) => ownerAt(this.cells, column + x, row + y));
    if (ring.every((other) => other === own)) return;
    const sides = ring.filter((_, index) => index % 2 === 0);
    const votes = (area: number) => ring.filter((other) => other === area).length;
    const isWelcome = (area: number) => !this.nearsStranger(area, column, row);
    const next = isWelcome(own)
      ? sides.find((area) => votes(area) > votes(own) + 1 && isWelcome(area))
      : SEA;
    if (next === undefined || !this.canLose(own, ring, sides)) return;
    this.count(own, sides, -1);
    this.count(next, sides, 1);
    itemAt(this.cells, row)[column] = next;
  }

  private nearsStranger(area: number, column: number, row: number): boolean {
    if (area === SEA) return false;
    return RING.some(([x, y]) =>
      [1, 2].some((reach) => {
        const other = ownerAt(this.cells, column + reach * x, row + reach * y);
        return other !== SEA && other !== area && !this.neighbors[area]?.includes(other);
      }),
    );
  }

  private canLose(area: number, ring: readonly number[], sides: readonly number[]): boolean {
    if (area === SEA) return true;
    const isOwn = (index: number) => ring[index % 8] === area;
    const arms = [0, 2, 4, 6].filter(
      (side) => isOwn(side) && !(isOwn(side + 1) && isOwn(side + 2)),
    );
    const isShort = (other: number) =>
      other !== SEA &&
      other !== area &&
      (this.sides.get(this.pair(area, other)) ?? 0) <= SHORT_BORDER;
    return arms.length === 1 && !sides.some(isShort);
  }

  private count(area: number, others: readonly number[], change: number): void {
    for (const other of others) {
      if (area === SEA || other === SEA || other === area) continue;
      const pair = this.pair(area, other);
      this.sides.set(pair, (this.sides.get(pair) ?? 0) + change);
    }
  }

  private pair(a: number, b: number): number {
    return Math.min(a, b) * this.neighbors.length + Math.max(a, b);
  }
}

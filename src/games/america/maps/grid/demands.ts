import { itemAt, range } from '../../../../engine/lists.js';
import type { Thought } from '../../../../engine/thought.js';
import type { Point } from '../shapes.js';
import { type Grid, ownerAt, SEA } from './grid.js';
import type { Demand } from './spacing.js';

/** A rectangle of one area's cells. */
export interface Block {
  readonly column: number;
  readonly row: number;
  readonly columns: number;
  readonly rows: number;
}

const SHORTEST_BORDER = 2.6;
const NARROWEST_GAP = 1.8;
const ROOM_FOR_POND = 2.8;

/** For each area, the block that comes nearest to the size that it needs, at this size of cell. */
export function* bestBlocks(
  grid: Grid,
  needs: readonly Point[],
  [across, down]: Point,
): Thought<Block[]> {
  const best = needs.map(() => ({ fit: 0, block: { column: 0, row: 0, columns: 1, rows: 1 } }));
  const reaches = grid.map((line) =>
    runsOf(line).flatMap(({ count }) => range(count).map((n) => count - n)),
  );
  for (const [row, line] of grid.entries()) {
    for (const [column, area] of line.entries()) {
      if (area === SEA) continue;
      const [width, height] = itemAt(needs, area);
      let columns = Infinity;
      for (let rows = 1; ownerAt(grid, column, row + rows - 1) === area; rows++) {
        columns = Math.min(columns, ownerAt(reaches, column, row + rows - 1));
        const [wide, tall] = [(columns * across) / width, (rows * down) / height];
        const fit = Math.min(wide, tall) + Math.min(wide, 1) * Math.min(tall, 1);
        if (fit > itemAt(best, area).fit)
          best[area] = { fit, block: { column, row, columns, rows } };
        if (tall >= wide) break;
      }
    }
    yield;
  }
  return best.map(({ block }) => block);
}

/** What the columns need, so that a reader sees which areas are neighbors and which are not. */
export function clarityDemands(grid: Grid, neighbors: readonly (readonly number[])[]): Demand[] {
  const demands = new Map<string, Demand>();
  const add = (from: number, count: number, length: number) =>
    demands.set(`${from} ${count} ${length}`, { from, count, length });
  const areApart = (a: number, b: number) =>
    a !== b && a !== SEA && b !== SEA && !neighbors[a]?.includes(b);
  const borders = new Map<number, { sides: number; columns: number[] }>();
  const addSide = (a: number, b: number, columns: number[]) => {
    if (a === b || a === SEA || b === SEA) return;
    const pair = Math.min(a, b) * neighbors.length + Math.max(a, b);
    const border = borders.get(pair) ?? { sides: 0, columns: [] };
    border.sides++;
    border.columns.push(...columns);
    borders.set(pair, border);
  };
  for (const [row, line] of grid.entries()) {
    for (const { from, count } of runsOf(line)) {
      const [left, right] = [ownerAt(grid, from - 1, row), ownerAt(grid, from + count, row)];
      if (count < 3 && areApart(left, right)) add(from, count, NARROWEST_GAP);
    }
    for (const [column, area] of line.entries()) {
      const [right, below] = [ownerAt(grid, column + 1, row), ownerAt(grid, column, row + 1)];
      addSide(area, right, []);
      addSide(area, below, [column]);
      if (areApart(area, ownerAt(grid, column + 1, row + 1)) || areApart(right, below)) {
        add(column, 1, ROOM_FOR_POND);
        add(column + 1, 1, ROOM_FOR_POND);
      }
    }
  }
  for (const { sides, columns } of borders.values()) {
    if (sides < 3) for (const column of columns) add(column, 1, SHORTEST_BORDER / sides);
  }
  return [...demands.values()];
}

function runsOf(line: readonly number[]): { from: number; count: number }[] {
  const starts = range(line.length).filter((at) => at === 0 || line[at] !== line[at - 1]);
  return starts.map((from, index) => ({ from, count: (starts[index + 1] ?? line.length) - from }));
}

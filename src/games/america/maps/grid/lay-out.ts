import { itemAt, range } from '../../../../engine/lists.js';
import { accept, type Ruling, refuse } from '../../../../engine/ruling.js';
import type { Thought } from '../../../../engine/thought.js';
import type { NamedArea } from './areas.js';
import type { Entry } from './entries.js';
import { addressOf, type GridFault, type Place } from './faults.js';
import { type Grid, type Piece, piecesOf, SEA } from './grid.js';
import { MOST_LINES } from './limits.js';

type Axis = keyof Place;

/** The first cell that lies beyond the largest grid. */
export function sizeFault(entries: readonly Entry[]): GridFault | undefined {
  const [top, left] = [first(entries, 'row'), first(entries, 'column')];
  const far = entries.find(({ row, column }) => Math.max(row - top, column - left) >= MOST_LINES);
  return far && { reason: 'tooLarge', cell: addressOf(far) };
}

/** The cells as a grid without margins, in which every area is in one piece. */
export function* layOut(
  entries: readonly Entry[],
  areas: readonly NamedArea[],
): Thought<Ruling<Grid, GridFault>> {
  const rows = linesKept(entries, 'row', 'column');
  const columns = linesKept(entries, 'column', 'row');
  yield;
  const indexes = new Map(areas.map(({ key }, index) => [key, index]));
  const grid = rows.map(() => columns.map(() => SEA));
  for (const { row, column, key } of entries) {
    itemAt(grid, rows.indexOf(row))[columns.indexOf(column)] = indexes.get(key) ?? SEA;
  }
  yield;
  const cellOf = ({ spots }: Piece) => {
    const [x, y] = itemAt(spots, 0);
    return addressOf({ row: itemAt(rows, y), column: itemAt(columns, x) });
  };
  const seen = new Set<number>();
  for (const piece of piecesOf(grid)) {
    const { name, cell } = itemAt(areas, piece.area);
    if (seen.has(piece.area))
      return refuse({ reason: 'inPieces', name, cell, otherCell: cellOf(piece) });
    seen.add(piece.area);
  }
  return accept(grid);
}

function first(entries: readonly Entry[], axis: Axis): number {
  return entries.reduce((least, entry) => Math.min(least, entry[axis]), Infinity);
}

/** An empty row or column is a strait, unless it would cut an area in two. */
function linesKept(entries: readonly Entry[], axis: Axis, across: Axis): number[] {
  const lines = new Map<number, Map<number, string>>();
  for (const entry of entries) {
    lines.set(entry[axis], (lines.get(entry[axis]) ?? new Map()).set(entry[across], entry.key));
  }
  const filled = [...lines].sort(([a], [b]) => a - b);
  return filled.flatMap(([line, keys], index) => {
    const [next = line + 1, nextKeys] = filled[index + 1] ?? [];
    const cutsAnArea = [...keys].some(([at, key]) => nextKeys?.get(at) === key);
    return cutsAnArea ? [line] : range(next - line).map((step) => line + step);
  });
}

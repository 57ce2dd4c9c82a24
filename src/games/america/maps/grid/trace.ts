import { cheapest, itemAt, range } from '../../../../engine/lists.js';
import type { MapFile } from '../map-file.js';
import { covers, MAP_WIDTH } from '../shapes.js';
import { type Grid, ownerAt, piecesOf, SEA } from './grid.js';

/** In map units. The shortest border of a drawn map is this long. */
const CELL = 2;

/** A drawn map in squares. An area keeps its largest piece, and touches none but its neighbors. */
export function traceGrid({ areas, height }: MapFile): Grid {
  const grid = range(Math.ceil(height / CELL)).map(() => range(MAP_WIDTH / CELL).map(() => SEA));
  for (const [index, { shape }] of areas.entries()) {
    const [xs, ys] = [shape.flat().map(([x]) => x), shape.flat().map(([, y]) => y)];
    for (const row of linesOver(ys)) {
      for (const column of linesOver(xs)) {
        // Off the whole units, so that no sample falls on an edge.
        if (covers(shape, [column * CELL + 0.7, row * CELL + 0.6]))
          itemAt(grid, row)[column] = index;
      }
    }
  }
  for (const [row, line] of grid.entries()) {
    for (const [column, index] of line.entries()) {
      const earlier = [
        areas[ownerAt(grid, column - 1, row)],
        areas[ownerAt(grid, column, row - 1)],
      ];
      const area = areas[index];
      if (
        area &&
        earlier.some((other) => other && other !== area && !area.neighbors.includes(other.id))
      )
        line[column] = SEA;
    }
  }
  const pieces = piecesOf(grid);
  for (const piece of pieces) {
    const own = pieces.filter(({ area }) => area === piece.area);
    if (piece === cheapest(own, ({ spots }) => -spots.length)) continue;
    for (const [column, row] of piece.spots) itemAt(grid, row)[column] = SEA;
  }
  return grid;
}

function linesOver(coordinates: readonly number[]): number[] {
  const first = Math.floor(Math.min(...coordinates) / CELL);
  return range(Math.ceil(Math.max(...coordinates) / CELL) - first).map((step) => first + step);
}

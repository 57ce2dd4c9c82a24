import { range } from '../../../../engine/lists.js';

export const SEA = -1;

/** Row by row, the index of each cell's area. */
export type Grid = readonly (readonly number[])[];
export type Spot = readonly [column: number, row: number];

const FIRST_LETTER = ':'.charCodeAt(0);

/** There is sea all around a grid. */
export function ownerAt(grid: Grid, column: number, row: number): number {
  return grid[row]?.[column] ?? SEA;
}

export function widthOf(grid: Grid): number {
  return grid[0]?.length ?? 0;
}

export function transposed(grid: Grid): Grid {
  return range(widthOf(grid)).map((column) => grid.map((line) => line[column] ?? SEA));
}

/** For each area, the areas with which it shares a side. */
export function neighborsIn(grid: Grid, count: number): number[][] {
  const sets = range(count).map(() => new Set<number>());
  for (const [row, line] of grid.entries()) {
    for (const [column, area] of line.entries()) {
      for (const other of [ownerAt(grid, column + 1, row), ownerAt(grid, column, row + 1)]) {
        if (area === other || area === SEA || other === SEA) continue;
        sets[area]?.add(other);
        sets[other]?.add(area);
      }
    }
  }
  return sets.map((set) => [...set].sort((a, b) => a - b));
}

export interface Piece {
  readonly area: number;
  readonly spots: readonly Spot[];
}

/** Each stretch of one area's cells that are joined by their sides. */
export function piecesOf(grid: Grid): Piece[] {
  const left = grid.map((line) => [...line]);
  const pieces: Piece[] = [];
  for (const [row, line] of left.entries()) {
    for (const [column, area] of line.entries()) {
      if (area === SEA) continue;
      const spots: Spot[] = [];
      const take = (x: number, y: number) => {
        const cells = left[y];
        if (cells?.[x] !== area) return;
        cells[x] = SEA;
        spots.push([x, y]);
      };
      take(column, row);
      for (const [x, y] of spots) {
        take(x + 1, y);
        take(x - 1, y);
        take(x, y + 1);
        take(x, y - 1);
      }
      pieces.push({ area, spots });
    }
  }
  return pieces;
}

/** As in `.2:;3 :6`: a sign for each area, a dot for sea, a count for repeats, a space between rows. */
export function packGrid(grid: Grid): string {
  const signOf = (area: number) => (area === SEA ? '.' : String.fromCharCode(FIRST_LETTER + area));
  const text = grid.map((line) => line.map(signOf).join('')).join(' ');
  return text.replace(/(.)\1+/g, (run, sign) => `${sign}${run.length}`);
}

export function unpackGrid(text: string): Grid {
  const areaOf = (sign: string) => (sign === '.' ? SEA : sign.charCodeAt(0) - FIRST_LETTER);
  const whole = text.replace(/(\D)(\d+)/g, (_, sign: string, count) => sign.repeat(Number(count)));
  return whole.split(' ').map((line) => [...line].map(areaOf));
}

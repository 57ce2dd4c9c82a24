import type { Size } from './geometry.js';

export const CELL_WIDTH = 64;
/** No more than the bits of a word, which say which of a cell's rows have anything to tell. */
export const CELL_HEIGHT = 32;
export const WIDEST_PAGE = 4000;
export const MOST_CELLS = 4096;

/** A picture cut into cells, which are numbered across and then down. Those at the edges may be smaller. */
export interface Grid extends Size {
  readonly columns: number;
  readonly cells: number;
  /** How far apart the page's rows of pixels lie. */
  readonly stride: number;
}

/** Absent for a picture that is too large for the page. */
export function gridFor({ width, height }: Size): Grid | undefined {
  const columns = Math.ceil(width / CELL_WIDTH);
  const cells = columns * Math.ceil(height / CELL_HEIGHT);
  return width <= WIDEST_PAGE && cells <= MOST_CELLS
    ? { width, height, columns, cells, stride: columns * CELL_WIDTH }
    : undefined;
}

export function leftOf({ columns }: Grid, cell: number): number {
  return (cell % columns) * CELL_WIDTH;
}

export function topOf({ columns }: Grid, cell: number): number {
  return Math.floor(cell / columns) * CELL_HEIGHT;
}

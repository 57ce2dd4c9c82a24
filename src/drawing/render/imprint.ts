import type { Rect } from './geometry.js';
import { CELL_HEIGHT, CELL_WIDTH, type Grid } from './grid.js';
import { Hash } from './hash.js';
import { ROWS_PER_REACH, type Stencil } from './stencil.js';

/** A stencil in its place and color. */
export interface Imprint {
  readonly stencil: Stencil;
  readonly bounds: Rect;
  /** With its alpha. */
  readonly pixel: number;
  /** The halves of a hash of all that. */
  readonly high: number;
  readonly low: number;
  /** The cells that it may reach. */
  readonly cells: readonly number[];
}

const HASH = new Hash();

/** `shape` is the stencil's hash. */
export function imprintOf(
  grid: Grid,
  stencil: Stencil,
  shape: number,
  bounds: Rect,
  pixel: number,
): Imprint {
  const { high, low } = HASH.reset().add(shape).add(bounds.left).add(bounds.top).add(pixel);
  return { stencil, bounds, pixel, high, low, cells: cellsUnder(grid, stencil, bounds) };
}

function cellsUnder({ columns }: Grid, stencil: Stencil, bounds: Rect): number[] {
  const { left, top, width, height } = bounds;
  const cells: number[] = [];
  for (let band = (top / CELL_HEIGHT) | 0; band * CELL_HEIGHT < top + height; band++) {
    const from = Math.max(0, band * CELL_HEIGHT - top);
    const to = Math.min(height, (band + 1) * CELL_HEIGHT - top);
    let least = width;
    let most = 0;
    for (let reach = (from / ROWS_PER_REACH) | 0; reach * ROWS_PER_REACH < to; reach++) {
      least = Math.min(least, stencil[2 * reach] as number);
      most = Math.max(most, stencil[2 * reach + 1] as number);
    }
    if (least > most) continue;
    for (let column = ((left + least) / CELL_WIDTH) | 0; column * CELL_WIDTH <= left + most; ) {
      cells.push(band * columns + column++);
    }
  }
  return cells;
}

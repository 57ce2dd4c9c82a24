import { CELL_HEIGHT, CELL_WIDTH, type Grid } from './grid.js';
import type { Imprint } from './imprint.js';
import { FLAT, type Ink, type Inks } from './inks.js';
import { PAGE_MEMORY } from './memory.js';
import { COVERAGE_BITS, FULL, firstRowOf } from './stencil.js';

const PIXELS = new Uint8Array(PAGE_MEMORY);
const VIEW = new DataView(PAGE_MEMORY);
const COLUMN_BITS = Math.log2(CELL_WIDTH);

/**
 * Only an open cell is printed on. It is tinted once it has taken a color from outside the
 * backdrop's palette, whose index will differ in another picture.
 */
export const CELL = { closed: 0, open: 1, tinted: 2 } as const;

/** Prints on those cells of the page that are open. */
export class Press {
  constructor(
    private readonly grid: Grid,
    private readonly inks: Inks,
    private readonly states: Uint8Array,
  ) {}

  print({ stencil, bounds: { left, top, height }, pixel, cells }: Imprint): void {
    const { columns, stride } = this.grid;
    let next = firstRowOf(height);
    let y = top;
    for (const cell of cells) {
      const band = (cell / columns) | 0;
      const end = Math.min(top + height, (band + 1) * CELL_HEIGHT);
      if (y >= end || this.states[cell] === CELL.closed) continue;
      const ink = this.inks.inkOf(pixel);
      for (; y < end; y++, next += 1 + (stencil[next] as number)) {
        if (y >= band * CELL_HEIGHT)
          this.printRow(stencil, next, ink, left, y * stride, band * columns);
      }
    }
  }

  private printRow(
    stencil: Uint16Array,
    start: number,
    ink: Ink,
    left: number,
    row: number,
    firstCell: number,
  ): void {
    const { inks, states } = this;
    for (let at = start + 1, end = at + (stencil[start] as number); at < end; ) {
      const number = stencil[at++] as number;
      const x = left + (number >> COVERAGE_BITS);
      const coverage = number & (FULL - 1);
      if (coverage === 0) {
        this.printRun(ink, row, firstCell, x, x + (stencil[at++] as number));
        continue;
      }
      const cell = firstCell + (x >> COLUMN_BITS);
      if (states[cell] === CELL.closed) continue;
      const index = inks.over(ink, coverage, PIXELS[row + x] as number);
      PIXELS[row + x] = index;
      if (index >= inks.firstAdded) states[cell] = CELL.tinted;
    }
  }

  private printRun(ink: Ink, row: number, firstCell: number, from: number, to: number): void {
    const { inks, states } = this;
    for (let x = from, end = from; x < to; x = end) {
      end = Math.min(to, (x | (CELL_WIDTH - 1)) + 1);
      const cell = firstCell + (x >> COLUMN_BITS);
      if (states[cell] === CELL.closed) continue;
      for (let at = row + x, stop = at; at < row + end; at = stop) {
        const under = ink.opacity === 1 ? 0 : (PIXELS[at] as number);
        if (ink.opacity === 1) stop = row + end;
        else while (stop < row + end && PIXELS[stop] === under) stop++;
        // A short stretch under translucent ink is an edge, unless the cell has cut it short.
        const isEdge = stop - at < 3 && at > row + x && stop < row + end;
        const index = inks.over(ink, isEdge ? FULL : FLAT, under);
        fill(index, at, stop);
        if (index >= inks.firstAdded) states[cell] = CELL.tinted;
      }
    }
  }
}

// A call to the array's own `fill` costs more than a cell's row does.
function fill(index: number, start: number, end: number): void {
  if (end - start < 4) {
    for (let at = start; at < end; at++) PIXELS[at] = index;
    return;
  }
  const four = Math.imul(index, 0x01010101);
  for (let at = start; at < end - 4; at += 4) VIEW.setInt32(at, four, true);
  VIEW.setInt32(end - 4, four, true);
}

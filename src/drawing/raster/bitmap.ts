import { cached } from '../../engine/cache.js';
import type { Size } from '../record/geometry.js';
import { type ColorTable, FLAT, Ink } from './colors.js';
import { COVERAGE_BITS, FULL } from './stencil.js';
import type { PlacedStencil } from './stencils.js';

const COVERAGE_MASK = 2 ** COVERAGE_BITS - 1;
// From this length on, a call to `fill` is quicker than a loop.
const LONG_RUN = 32;

/** A picture as an index into its colors for each pixel. */
export interface Bitmap extends Size {
  /** As a PNG has them: each row is led by a zero, which names no filter. */
  readonly rows: Uint8Array;
  readonly table: ColorTable;
}

export function paintStencils(bitmap: Bitmap, stencils: readonly PlacedStencil[]): void {
  const inks = new Map<number, Ink>();
  for (const placed of stencils) {
    paintStencil(
      bitmap,
      placed,
      cached(inks, placed.pixel, () => new Ink(bitmap.table, placed.pixel, inks.size)),
    );
  }
}

function paintStencil(
  { rows, width }: Bitmap,
  { stencil, left, top }: PlacedStencil,
  ink: Ink,
): void {
  for (let at = 0, row = top * (width + 1) + 1 + left; at < stencil.length; row += width + 1) {
    for (const end = at + 1 + (stencil[at++] as number); at < end; ) {
      const number = stencil[at++] as number;
      const pixel = row + (number >> COVERAGE_BITS);
      const coverage = number & COVERAGE_MASK;
      if (coverage > 0) rows[pixel] = ink.over(coverage, rows[pixel] as number);
      else paintRun(rows, ink, pixel, pixel + (stencil[at++] as number));
    }
  }
}

function paintRun(rows: Uint8Array, ink: Ink, start: number, end: number): void {
  if (ink.opacity === 1) {
    fill(rows, ink.over(FLAT, 0), start, end);
    return;
  }
  for (let at = start, stop = at; at < end; at = stop) {
    const under = rows[at] as number;
    while (stop < end && rows[stop] === under) stop++;
    // A short stretch under translucent ink is the edge of something.
    fill(rows, ink.over(stop - at < 3 ? FULL : FLAT, under), at, stop);
  }
}

function fill(rows: Uint8Array, index: number, start: number, end: number): void {
  if (end - start >= LONG_RUN) rows.fill(index, start, end);
  else for (let at = start; at < end; at++) rows[at] = index;
}

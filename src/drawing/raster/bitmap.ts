import { cached } from '../../engine/cache.js';
import type { Size } from '../record/geometry.js';
import { type ColorTable, FLAT, Ink } from './colors.js';
import { COVERAGE_BITS, FIRST_EDGE, FULL, firstRunOf, type Stencil } from './stencil.js';
import type { PlacedStencil } from './stencils.js';

const COVERAGE_MASK = 2 ** COVERAGE_BITS - 1;
// From this length on, a call to `fill` is quicker than a loop.
const LONG_RUN = 96;

/** A picture as an index into its colors for each pixel. */
export interface Bitmap extends Size {
  /** As a PNG has them: each row is led by a zero, which names no filter. */
  readonly rows: Uint8Array;
  readonly table: ColorTable;
}

export function paintStencils(
  { rows, width, table }: Bitmap,
  stencils: readonly PlacedStencil[],
): void {
  const inks = new Map<number, Ink>();
  const words = new DataView(rows.buffer, rows.byteOffset, rows.length);
  for (const { stencil, left, top, pixel } of stencils) {
    const ink = cached(inks, pixel, () => new Ink(table, pixel, inks.size));
    const corner = top * (width + 1) + 1 + left;
    if (ink.opacity === 1) fillRuns(rows, words, stencil, corner, ink.over(FLAT, 0));
    else tintRuns(rows, stencil, corner, ink);
    paintEdges(rows, stencil, corner, ink);
  }
}

function paintEdges(rows: Uint8Array, stencil: Stencil, corner: number, ink: Ink): void {
  for (let at = FIRST_EDGE, end = firstRunOf(stencil), pixel = corner; at < end; at++) {
    const edge = stencil[at] as number;
    const coverage = edge & COVERAGE_MASK;
    pixel += edge >> COVERAGE_BITS;
    if (coverage > 0) rows[pixel] = ink.over(coverage, rows[pixel] as number);
  }
}

/** Writes overlap, so that runs of many lengths take the same branch. */
function fillRuns(
  rows: Uint8Array,
  words: DataView,
  stencil: Stencil,
  corner: number,
  index: number,
): void {
  const four = Math.imul(index, 0x01010101);
  for (let at = firstRunOf(stencil), start = corner; at < stencil.length; at += 2) {
    start += stencil[at] as number;
    const length = stencil[at + 1] as number;
    const end = start + length;
    if (length < 4) {
      if (length === 0) continue;
      rows[start] = index;
      rows[start + (length >> 1)] = index;
      rows[end - 1] = index;
    } else if (length < LONG_RUN) {
      const inward = length < 8 ? 0 : 4;
      words.setInt32(start, four, true);
      words.setInt32(end - 4, four, true);
      words.setInt32(start + inward, four, true);
      words.setInt32(end - 4 - inward, four, true);
      for (let word = start + 8; word < end - 8; word += 8) {
        words.setInt32(word, four, true);
        words.setInt32(word + 4, four, true);
      }
    } else {
      rows.fill(index, start, end);
    }
  }
}

function tintRuns(rows: Uint8Array, stencil: Stencil, corner: number, ink: Ink): void {
  for (let at = firstRunOf(stencil), start = corner; at < stencil.length; at += 2) {
    start += stencil[at] as number;
    tintRun(rows, ink, start, start + (stencil[at + 1] as number));
  }
}

function tintRun(rows: Uint8Array, ink: Ink, start: number, end: number): void {
  for (let at = start, stop = at; at < end; at = stop) {
    const under = rows[at] as number;
    while (stop < end && rows[stop] === under) stop++;
    // A short stretch under translucent ink is the edge of something.
    rows.fill(ink.over(stop - at < 3 ? FULL : FLAT, under), at, stop);
  }
}

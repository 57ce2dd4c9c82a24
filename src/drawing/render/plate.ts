import { range, sum } from '../../game/lists.js';
import type { CanvasContext } from '../canvas.js';
import { chooseColors } from './choose-colors.js';
import { ColorTable, distance, levels } from './colors.js';
import { deflateRows } from './deflate-rows.js';
import type { Size } from './geometry.js';
import { type Code, codeFor } from './huffman.js';
import { PAGE_MEMORY, startOfRow, strideOf } from './page-memory.js';
import { COLOR_BITS, isFlat, readPixels, runEnd } from './pixels.js';
import type { Band } from './png-file.js';

const PIXELS = new Uint8Array(PAGE_MEMORY);

export const BAND_HEIGHT = 32;

const VISIBLE_ERROR = levels(6);
const MOST_SPOILT_SHARE = 0.002;
// From this length on, a call to `fill` is quicker than a loop.
const LONG_RUN = 32;

/** A whole picture in few colors, kept deflated: some 2% of the size of its canvas. */
export interface Plate {
  readonly table: ColorTable;
  readonly bands: readonly Band[];
  readonly code: Code;
}

/** `null` where `mostColors` cannot show the canvas without visible loss. Uses the page's memory. */
export function makePlate(ctx: CanvasContext, size: Size, mostColors: number): Plate | null {
  const { width, height } = size;
  const rects = range(Math.ceil(height / BAND_HEIGHT)).map((band) => {
    const top = band * BAND_HEIGHT;
    return { left: 0, top, width, height: Math.min(BAND_HEIGHT, height - top) };
  });
  const strips = rects.map((rect) => readPixels(ctx, rect));
  const table = new ColorTable(chooseColors(strips, width, mostColors));
  const spoilt = strips.map((pixels, band) => indexRows(pixels, band * BAND_HEIGHT, width, table));
  if (sum(spoilt) > MOST_SPOILT_SHARE * width * height) return null;

  const rows = PIXELS.subarray(startOfRow(0, width), startOfRow(height, width));
  const code = codeFor(rows, width, strideOf(width));
  const bands = rects.map((rect) => {
    const band = deflateRows(rect.top, rect.height, width, code);
    return { ...band, deflated: band.deflated.slice() };
  });
  return { table, bands, code };
}

/** Writes the nearest colors to the page, and counts the pixels where that would show. */
function indexRows(pixels: Int32Array, top: number, width: number, table: ColorTable): number {
  let spoilt = 0;
  for (let row = 0, y = top; row < pixels.length; row += width, y++) {
    const shift = startOfRow(y, width) - row;
    for (let start = row, end = row; start < row + width; start = end) {
      end = runEnd(pixels, start, row + width);
      const color = (pixels[start] as number) & COLOR_BITS;
      const index = table.nearest(color);
      if (end - start >= LONG_RUN) PIXELS.fill(index, start + shift, end + shift);
      else for (let at = start; at < end; at++) PIXELS[at + shift] = index;
      if (!isFlat(pixels, width, start, end)) continue;
      if (distance(color, table.colors[index] as number) > VISIBLE_ERROR) spoilt += end - start;
    }
  }
  return spoilt;
}

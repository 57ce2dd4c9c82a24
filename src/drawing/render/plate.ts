import { range, sum } from '../../game/lists.js';
import type { CanvasContext } from '../canvas.js';
import { chooseColors } from './choose-colors.js';
import { ColorTable, distance, levels } from './colors.js';
import { type Code, codeFor } from './huffman.js';
import { COLOR_BITS, fillRun, isFlat, readPixels, runEnd } from './pixels.js';
import { type Band, packBand } from './png-file.js';

export const BAND_HEIGHT = 32;

const VISIBLE_ERROR = levels(6);
const MOST_SPOILT_SHARE = 0.002;

/** A whole picture in few colors, kept deflated: some 2% of the size of its canvas. */
export interface Plate {
  readonly table: ColorTable;
  readonly bands: readonly Band[];
  /** For deflating its bands again, once they have marks on them. */
  readonly code: Code;
}

/** `null` where `mostColors` cannot show the canvas without visible loss. */
export function makePlate(
  ctx: CanvasContext,
  { width, height }: { readonly width: number; readonly height: number },
  mostColors: number,
): Plate | null {
  const strips = range(Math.ceil(height / BAND_HEIGHT)).map((band) => {
    const top = band * BAND_HEIGHT;
    return readPixels(ctx, { left: 0, top, width, height: Math.min(BAND_HEIGHT, height - top) });
  });
  const table = new ColorTable(chooseColors(strips, width, mostColors));
  const indexed = strips.map((pixels) => indexRows(pixels, width, table));
  if (sum(indexed.map(({ spoilt }) => spoilt)) > MOST_SPOILT_SHARE * width * height) return null;
  const bands = indexed.map(({ rows }) => rows);
  return { table, bands: bands.map(packBand), code: codeFor(bands, width + 1) };
}

function indexRows(pixels: Int32Array, width: number, table: ColorTable) {
  const rows = new Uint8Array(pixels.length + pixels.length / width);
  let spoilt = 0;
  for (let row = 0, shift = 1; row < pixels.length; row += width, shift++) {
    for (let start = row, end = row; start < row + width; start = end) {
      end = runEnd(pixels, start, row + width);
      const color = (pixels[start] as number) & COLOR_BITS;
      const index = table.nearest(color);
      fillRun(rows, index, start + shift, end + shift);
      if (!isFlat(pixels, width, start, end)) continue;
      if (distance(color, table.colors[index] as number) > VISIBLE_ERROR) spoilt += end - start;
    }
  }
  return { rows, spoilt };
}

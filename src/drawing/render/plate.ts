import { range, sum } from '../../engine/lists.js';
import type { CanvasContext } from '../canvas.js';
import { chooseColors, type Layer } from './choose-colors.js';
import { ColorTable, distance, levels } from './colors.js';
import type { Grid } from './grid.js';
import { type Code, codeFor } from './huffman.js';
import { CELL_MEMORY, PAGE_MEMORY, PLACES } from './memory.js';
import { packCell } from './packed-cell.js';
import { COLOR_BITS, isFlat, readPixels, runEnd } from './pixels.js';

const PIXELS = new Uint8Array(PAGE_MEMORY);
const PACKED = new Uint8Array(CELL_MEMORY);

const STRIP_HEIGHT = 32;
const VISIBLE_ERROR = levels(6);
const MOST_SPOILT_SHARE = 0.002;
// From this length on, a call to `fill` is quicker than a loop.
const LONG_RUN = 32;

/** A whole picture in few colors, kept as packed cells: some 2% of the size of its canvas. */
export interface Plate {
  readonly id: number;
  readonly grid: Grid;
  readonly table: ColorTable;
  readonly code: Code;
  readonly packed: Uint8Array;
  /** Where each cell starts once the plate is laid. */
  readonly starts: Int32Array;
}

let platesMade = 0;
let laid = 0;

/** `null` where a palette cannot show the canvas without visible loss. The plate is left laid. */
export function makePlate(ctx: CanvasContext, grid: Grid, layer: Layer): Plate | null {
  const { width, height, stride } = grid;
  const strips = range(Math.ceil(height / STRIP_HEIGHT)).map((strip) => {
    const top = strip * STRIP_HEIGHT;
    return readPixels(ctx, { left: 0, top, width, height: Math.min(STRIP_HEIGHT, height - top) });
  });
  const table = new ColorTable(chooseColors(strips, width, layer));
  const spoilt = strips.map((pixels, strip) =>
    indexRows(pixels, strip * STRIP_HEIGHT, grid, table),
  );
  if (sum(spoilt) > MOST_SPOILT_SHARE * width * height) return null;

  const code = codeFor(PIXELS.subarray(0, height * stride), width, stride);
  const starts = new Int32Array(grid.cells);
  let end = PLACES.backdrop;
  for (let cell = 0; cell < grid.cells; cell++) {
    starts[cell] = end;
    end = packCell(grid, cell, code, end);
  }
  laid = ++platesMade;
  return { id: laid, grid, table, code, starts, packed: PACKED.slice(PLACES.backdrop, end) };
}

/** Puts its cells where they can be unpacked and spliced. */
export function layPlate({ id, packed }: Plate): void {
  if (laid !== id) PACKED.set(packed, PLACES.backdrop);
  laid = id;
}

/** Writes the nearest colors to the page, and counts the pixels where that would show. */
function indexRows(pixels: Int32Array, top: number, grid: Grid, table: ColorTable): number {
  const { width, stride } = grid;
  let spoilt = 0;
  for (let row = 0, y = top; row < pixels.length; row += width, y++) {
    const shift = y * stride - row;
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

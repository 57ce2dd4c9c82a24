import { type ColorTable, distance, levels, MOST_COLORS } from './colors.js';
import { COLOR_BITS, fillRun, isFlat, runEnd, viewOf } from './pixels.js';

const FLAT_TOLERANCE = levels(2);
const EDGE_TOLERANCE = levels(20);

/** A color that the backdrop's table has nothing close enough to. */
export interface Extra {
  readonly color: number;
  readonly tolerance: number;
}

/** A small square of the picture. Indices past the end of the backdrop's table are its `extras`. */
export interface Tile {
  readonly width: number;
  readonly indices: Uint8Array;
  readonly extras: readonly Extra[];
}

export function makeTile(pixels: Int32Array, width: number, table: ColorTable): Tile {
  const indices = new Uint8Array(pixels.length);
  const extras: Extra[] = [];
  for (let row = 0; row < pixels.length; row += width) {
    for (let start = row, end = row; start < row + width; start = end) {
      end = runEnd(pixels, start, row + width);
      const color = (pixels[start] as number) & COLOR_BITS;
      let index = table.nearest(color);
      const error = distance(color, table.colors[index] as number);
      if (error > FLAT_TOLERANCE) {
        const tolerance = isFlat(pixels, width, start, end) ? FLAT_TOLERANCE : EDGE_TOLERANCE;
        if (error > tolerance) index = table.colors.length + admit(extras, { color, tolerance });
      }
      fillRun(indices, index, start, end);
    }
  }
  return { width, indices, extras };
}

/** One picture's colors: its backdrop's, then the extras of the tiles pasted so far. */
export class Collage {
  private readonly extras: Extra[] = [];
  private overfullTile = false;

  constructor(
    private readonly table: ColorTable,
    private readonly stride: number,
  ) {}

  /** `undefined` once there are more than a palette holds. */
  get colors(): number[] | undefined {
    const colors = [...this.table.colors, ...this.extras.map(({ color }) => color)];
    return colors.length > MOST_COLORS || this.overfullTile ? undefined : colors;
  }

  paste({ width, indices, extras }: Tile, rows: Uint8Array, left: number): void {
    const { stride } = this;
    const first = this.table.colors.length;
    if (first + extras.length > MOST_COLORS) this.overfullTile = true;
    const places = extras.map((extra) => first + admit(this.extras, extra));
    const placed = extras.length === 0 ? indices : renumber(indices, first, places);
    copyRows(placed, width, rows, left + 1, stride);
  }
}

function renumber(indices: Uint8Array, first: number, places: readonly number[]): Uint8Array {
  const placed = indices.slice();
  for (let at = 0; at < placed.length; at++) {
    const index = placed[at] as number;
    if (index >= first) placed[at] = places[index - first] as number;
  }
  return placed;
}

function copyRows(
  tile: Uint8Array,
  width: number,
  rows: Uint8Array,
  start: number,
  stride: number,
): void {
  const source = viewOf(tile);
  const target = viewOf(rows);
  const { length } = tile;
  for (let from = 0, to = start; from < length; from += width, to += stride) {
    let x = 0;
    for (; x + 4 <= width; x += 4) target.setInt32(to + x, source.getInt32(from + x, true), true);
    for (; x < width; x++) target.setUint8(to + x, source.getUint8(from + x));
  }
}

/** The place in `extras` of the nearest color that will do, adding this one if there is none. */
function admit(extras: Extra[], wanted: Extra): number {
  let best = extras.length;
  let least = wanted.tolerance + 1;
  for (let place = 0; place < extras.length; place++) {
    const gap = distance((extras[place] as Extra).color, wanted.color);
    if (gap < least) {
      best = place;
      least = gap;
    }
  }
  const found = extras[best];
  if (found === undefined) {
    if (best < MOST_COLORS) extras.push(wanted);
  } else if (found.tolerance > wanted.tolerance) {
    extras[best] = { color: found.color, tolerance: wanted.tolerance };
  }
  return best;
}

import { type ColorTable, distance, levels, MOST_COLORS } from './colors.js';
import { COLOR_BITS, isFlat, runEnd } from './pixels.js';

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
      for (let at = start; at < end; at++) indices[at] = index;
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
    for (let from = 0, to = left + 1; from < indices.length; from += width, to += stride) {
      for (let x = 0; x < width; x++) {
        const index = indices[from + x] as number;
        rows[to + x] = index < first ? index : (places[index - first] as number);
      }
    }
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
  if (best === extras.length && best < MOST_COLORS) extras.push(wanted);
  return best;
}

import { COLOR_BITS } from '../record/measurer.js';
import { FULL } from './stencil.js';

const MOST_COLORS = 256;
/** Past this many colors, an edge takes the nearest that there is, to leave room for patches. */
const MOST_FOR_EDGES = 240;
const MOST_FOR_FINE_EDGES = 220;
/** In place of a coverage: full, and within a patch of one color, where an error would show. */
export const FLAT = FULL + 1;

/** The `distance` of two colors that differ by this many levels in every channel. */
const levels = (count: number): number => 9 * count * count;
const EDGE_TOLERANCE = levels(9);
/** An edge that would be this far off gets its color even when room is short. */
const GLARING = levels(18);
const FLAT_TOLERANCE = levels(2);
const NONE = -1;

/** One picture's colors, which grow as its marks need them. */
export class ColorTable {
  readonly colors: number[] = [];
  /** Whether a patch of color found no room. */
  overflowed = false;
  // The colors with each level of green, which alone rules out most in a search, as linked lists.
  private readonly lastWithGreen = new Int16Array(256).fill(NONE);
  private readonly earlier = new Int16Array(MOST_COLORS);

  copy(): ColorTable {
    const table = new ColorTable();
    table.colors.push(...this.colors);
    table.overflowed = this.overflowed;
    table.lastWithGreen.set(this.lastWithGreen);
    table.earlier.set(this.earlier);
    return table;
  }

  /** The index of a color that is near enough, or else of this one, added. */
  indexOf(color: number, isFlat: boolean): number {
    const { colors, lastWithGreen, earlier } = this;
    const green = (color >> 8) & 255;
    const tolerance = isFlat ? 0 : EDGE_TOLERANCE;
    let nearest = 0;
    // While there is room for any color, one that is not near enough is of no interest.
    let least = colors.length < MOST_FOR_FINE_EDGES ? tolerance + 1 : levels(256);
    // Outward from its own green: 0, -1, 1, -2, 2 and so on.
    for (let by = 0; by < 256 && 4 * by * by < least; by = by < 0 ? -by : -by - 1) {
      const last = lastWithGreen[(green + by) & 255] as number;
      for (let index = last; index !== NONE; index = earlier[index] as number) {
        const gap = distance(color, colors[index] as number);
        if (gap < least) {
          nearest = index;
          least = gap;
        }
      }
    }
    if (least <= tolerance) return nearest;
    const room = isFlat ? MOST_COLORS : least > GLARING ? MOST_FOR_EDGES : MOST_FOR_FINE_EDGES;
    if (colors.length < room) {
      earlier[colors.length] = lastWithGreen[green] as number;
      lastWithGreen[green] = colors.length;
      return colors.push(color) - 1;
    }
    this.overflowed ||= isFlat && least > FLAT_TOLERANCE;
    return nearest;
  }
}

// Memory for the inks' tables, used again from picture to picture.
const SLOTS: Uint16Array[] = [];

/** A color that marks are painted in, and what it has made of the colors under it. */
export class Ink {
  readonly opacity: number;
  /** By `coverage << 8 | under`: an index plus one, or 0 until it is needed. */
  private readonly mixes: Uint16Array;

  /** It is good until another ink takes the same `slot`. */
  constructor(
    private readonly table: ColorTable,
    private readonly pixel: number,
    slot: number,
  ) {
    SLOTS[slot] ??= new Uint16Array((FLAT + 1) * MOST_COLORS);
    this.mixes = SLOTS[slot].fill(0);
    this.opacity = (pixel >>> 24) / 255;
  }

  /** The index that a pixel takes when the ink covers so much of it. */
  over(coverage: number, under: number): number {
    return (this.mixes[(coverage << 8) | under] || this.mix(coverage, under)) - 1;
  }

  private mix(coverage: number, under: number): number {
    const { table } = this;
    const share = (this.opacity * Math.min(coverage, FULL)) / FULL;
    const color = blend(table.colors[under] ?? 0, this.pixel & COLOR_BITS, share);
    const mix = 1 + table.indexOf(color, coverage === FLAT);
    this.mixes[(coverage << 8) | under] = mix;
    return mix;
  }
}

function distance(a: number, b: number): number {
  const red = (a & 255) - (b & 255);
  const green = ((a >> 8) & 255) - ((b >> 8) & 255);
  const blue = (a >> 16) - (b >> 16);
  return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

/** `share` of the way from one color to another. */
function blend(from: number, to: number, share: number): number {
  let color = 0;
  for (let shift = 0; shift < 24; shift += 8) {
    const level = ((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share;
    color |= (level + 0.5) << shift;
  }
  return color;
}

import { blend, type ColorTable, distance, levels, MOST_COLORS } from './colors.js';
import { FULL } from './stencil.js';

/** In place of a coverage: full, and within a patch of one color, where an error would show. */
export const FLAT = FULL + 1;
const UNMIXED = -1;

const FLAT_TOLERANCE = levels(2);
const EDGE_TOLERANCE = levels(20);
const MOST_INKS = 64;

const ROOM_PER_INK = (FLAT + 1) * MOST_COLORS;

/** A color that marks are printed in. */
export interface Ink {
  readonly color: number;
  readonly opacity: number;
  /** Where its part of `MIXES` starts. */
  readonly start: number;
}

/** For each ink, by `coverage << 8 | index`: the index that a pixel takes under it. */
const MIXES = new Int16Array(MOST_INKS * ROOM_PER_INK);

/** One picture's palette: its backdrop's colors, then those that its marks turn out to need. */
export class Inks {
  readonly colors: number[];
  /** The index of the first color that is not the backdrop's. */
  readonly firstAdded: number;
  /** Whether some color found no room. */
  overflowed = false;
  private readonly inks = new Map<number, Ink>();

  constructor(private readonly table: ColorTable) {
    this.colors = [...table.colors];
    this.firstAdded = table.colors.length;
  }

  /** `pixel` is a color with its alpha. The ink is good until the next is asked for. */
  inkOf(pixel: number): Ink {
    const known = this.inks.get(pixel);
    if (known !== undefined) return known;
    if (this.inks.size === MOST_INKS) this.inks.clear();
    const start = this.inks.size * ROOM_PER_INK;
    MIXES.fill(UNMIXED, start, start + ROOM_PER_INK);
    const ink = { color: pixel & 0xffffff, opacity: (pixel >>> 24) / 255, start };
    this.inks.set(pixel, ink);
    return ink;
  }

  /** The index that a pixel takes when the ink covers so much of it. */
  over(ink: Ink, coverage: number, under: number): number {
    const known = MIXES[ink.start + ((coverage << 8) | under)] as number;
    return known === UNMIXED ? this.mix(ink, coverage, under) : known;
  }

  private mix({ color, opacity, start }: Ink, coverage: number, under: number): number {
    const share = (opacity * Math.min(coverage, FULL)) / FULL;
    const tolerance = coverage === FLAT ? FLAT_TOLERANCE : EDGE_TOLERANCE;
    const index =
      share === 0
        ? under
        : this.admit(blend(this.colors[under] as number, color, share), tolerance);
    MIXES[start + ((coverage << 8) | under)] = index;
    return index;
  }

  /**
   * The index of a color that is near enough, or else of this one, added. The backdrop's come
   * first even where an added one is nearer, so that most cells owe nothing to the rest of the picture.
   */
  private admit(color: number, tolerance: number): number {
    const { colors, table } = this;
    let best = table.nearest(color);
    let least = distance(color, colors[best] as number);
    if (least <= tolerance) return best;
    for (let index = table.colors.length; index < colors.length; index++) {
      const gap = distance(color, colors[index] as number);
      if (gap < least) {
        best = index;
        least = gap;
      }
    }
    if (least <= tolerance) return best;
    if (colors.length < MOST_COLORS) return colors.push(color) - 1;
    this.overflowed = true;
    return best;
  }
}

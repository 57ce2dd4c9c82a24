export const MOST_COLORS = 256;

/** The `distance` of two colors that differ by this many levels in every channel. */
export const levels = (count: number) => 9 * count * count;

export function distance(a: number, b: number): number {
  const red = (a & 255) - (b & 255);
  const green = greenOf(a) - greenOf(b);
  const blue = (a >> 16) - (b >> 16);
  return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

/** `share` of the way from one color to another. */
export function blend(from: number, to: number, share: number): number {
  let color = 0;
  for (let shift = 0; shift < 24; shift += 8) {
    const level = ((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share;
    color |= (level + 0.5) << shift;
  }
  return color;
}

const MEMO_BITS = 15;
// One memo for all tables, so that each of the hundreds cached costs only its colors.
// Each slot is two numbers: a table's id, and `color << 8 | index`.
const MEMO = new Int32Array(2 << MEMO_BITS);
let tablesMade = 0;

/** The colors of a palette PNG. */
export class ColorTable {
  private readonly id = ++tablesMade;
  private readonly firstOfGreen: Uint16Array;
  readonly colors: Int32Array;

  constructor(colors: readonly number[]) {
    this.colors = Int32Array.from(colors.toSorted((a, b) => greenOf(a) - greenOf(b)));
    this.firstOfGreen = new Uint16Array(256);
    for (let green = 0, at = 0; green < 256; green++) {
      while (at < colors.length && greenOf(this.colors[at] as number) < green) at++;
      this.firstOfGreen[green] = at;
    }
  }

  nearest(color: number): number {
    const slot = 2 * (Math.imul(color + this.id, 0x9e3779b1) >>> (32 - MEMO_BITS));
    const match = MEMO[slot + 1] as number;
    if (MEMO[slot] === this.id && match >>> 8 === color) return match & 255;
    const index = this.search(color);
    MEMO[slot] = this.id;
    MEMO[slot + 1] = (color << 8) | index;
    return index;
  }

  // Outward from the same green, until green alone is further off than the best so far.
  private search(color: number): number {
    const { colors } = this;
    const green = greenOf(color);
    const start = this.firstOfGreen[green] as number;
    let best = 0;
    let least = levels(256);
    for (let step = -1; step <= 1; step += 2) {
      for (let at = step < 0 ? start - 1 : start; at >= 0 && at < colors.length; at += step) {
        const other = colors[at] as number;
        const apart = greenOf(other) - green;
        if (4 * apart * apart >= least) break;
        const gap = distance(color, other);
        if (gap < least) {
          best = at;
          least = gap;
        }
      }
    }
    return best;
  }
}

function greenOf(color: number): number {
  return (color >> 8) & 255;
}

export const MOST_COLORS = 256;

/** The `distance` of two colors that differ by this many levels in every channel. */
export const levels = (count: number) => 9 * count * count;

export function distance(a: number, b: number): number {
  const red = (a & 255) - (b & 255);
  const green = ((a >> 8) & 255) - ((b >> 8) & 255);
  const blue = (a >> 16) - (b >> 16);
  return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

const MEMO_BITS = 15;
// One memo for all tables, so that each of the hundreds cached costs only its colors.
const memoTable = new Float64Array(1 << MEMO_BITS);
const memoMatch = new Int32Array(1 << MEMO_BITS);
let tablesMade = 0;

/** The colors of a palette PNG. */
export class ColorTable {
  private readonly id = ++tablesMade;

  constructor(readonly colors: readonly number[]) {}

  nearest(color: number): number {
    const slot = Math.imul(color + this.id, 0x9e3779b1) >>> (32 - MEMO_BITS);
    const match = memoMatch[slot] as number;
    if (memoTable[slot] === this.id && match >>> 8 === color) return match & 255;
    const index = this.search(color);
    memoTable[slot] = this.id;
    memoMatch[slot] = (color << 8) | index;
    return index;
  }

  private search(color: number): number {
    const { colors } = this;
    let best = 0;
    let least = 2 ** 30;
    for (let index = 0; index < colors.length; index++) {
      const gap = distance(color, colors[index] as number);
      if (gap < least) {
        best = index;
        least = gap;
      }
    }
    return best;
  }
}

/** The coverage of a pixel that a mark covers wholly. More shades at edges make a larger file. */
export const FULL = 10;
export const COVERAGE_BITS = 4;
export const WIDEST = 2 ** (16 - COVERAGE_BITS) - 1;

/**
 * What a mark covers of its bounds, row by row. Each row is led by a count of its numbers: a column
 * and a coverage in one or, for a run that is covered wholly, a column with no coverage and then a
 * length.
 */
export type Stencil = Uint16Array;

const COVERAGES = Uint8Array.from({ length: 256 }, (_, alpha) => Math.round((alpha * FULL) / 255));

let scratch = new Uint16Array(0);

/** From the alphas of a mark painted alone. Their rows lie `stride` apart, a multiple of four. */
export function makeStencil(alphas: Uint8Array, width: number, stride: number): Stencil {
  const fours = new Int32Array(alphas.buffer, alphas.byteOffset, alphas.length / 4);
  if (scratch.length < 3 * alphas.length) scratch = new Uint16Array(3 * alphas.length);
  const numbers = scratch;
  let length = 0;
  for (let row = 0; row < alphas.length; row += stride) {
    const count = length++;
    const end = row + width;
    for (let at = runEnd(alphas, fours, row, end, 0); at < end; ) {
      const coverage = COVERAGES[alphas[at] as number] as number;
      numbers[length++] = ((at - row) << COVERAGE_BITS) | (coverage % FULL);
      const next = coverage === FULL ? runEnd(alphas, fours, at, end, FULL) : at + 1;
      if (coverage === FULL) numbers[length++] = next - at;
      at = runEnd(alphas, fours, next, end, 0);
    }
    numbers[count] = length - count - 1;
  }
  return numbers.slice(0, length);
}

/** Where a run of empty or of full pixels ends. Most are long, so it goes four at a time. */
function runEnd(
  alphas: Uint8Array,
  fours: Int32Array,
  start: number,
  end: number,
  coverage: number,
): number {
  const four = coverage === 0 ? 0 : -1;
  let at = start;
  while (at < end && COVERAGES[alphas[at] as number] === coverage) {
    if ((++at & 3) === 0) while (at < end && fours[at >> 2] === four) at += 4;
  }
  return Math.min(at, end);
}

/** The coverage of a pixel that a mark covers wholly. */
export const FULL = 16;
export const COVERAGE_BITS = 4;
/** How many rows share one note of how far they reach. */
export const ROWS_PER_REACH = 4;

/**
 * What a mark covers of its bounds. It begins with the first and the last column covered in each
 * few rows. Each row follows, led by a count of its numbers: a column and a coverage in one, or
 * for a run that is covered wholly, a column with no coverage and then a length.
 */
export type Stencil = Uint16Array;

/** Where the rows of a stencil start. */
export function firstRowOf(height: number): number {
  return 2 * Math.ceil(height / ROWS_PER_REACH);
}

/** From the alpha of a mark painted alone. */
export function cutStencil(strips: Iterable<Int32Array>, width: number, height: number): Stencil {
  const numbers = Array.from({ length: firstRowOf(height) }, (_, at): number =>
    at % 2 === 0 ? width : 0,
  );
  let row = 0;
  for (const pixels of strips) {
    for (let start = 0; start < pixels.length; start += width, row++) {
      addRow(numbers, 2 * Math.floor(row / ROWS_PER_REACH), pixels, start, width);
    }
  }
  return Uint16Array.from(numbers);
}

function addRow(
  numbers: number[],
  reach: number,
  pixels: Int32Array,
  start: number,
  width: number,
): void {
  const firstNumber = numbers.push(0);
  for (let x = 0; x < width; x++) {
    const coverage = coverageOf(pixels[start + x] as number);
    if (coverage === 0) continue;
    const first = x;
    numbers.push((x << COVERAGE_BITS) | (coverage % FULL));
    if (coverage === FULL) {
      while (x + 1 < width && coverageOf(pixels[start + x + 1] as number) === FULL) x++;
      numbers.push(x + 1 - first);
    }
    numbers[reach] = Math.min(numbers[reach] as number, first);
    numbers[reach + 1] = Math.max(numbers[reach + 1] as number, x);
  }
  numbers[firstNumber - 1] = numbers.length - firstNumber;
}

function coverageOf(pixel: number): number {
  return ((pixel >>> 24) + 8) >> 4;
}

import { CELL_HEIGHT, CELL_WIDTH, type Grid, leftOf, topOf } from './grid.js';
import { type Code, END_OF_BLOCK, LONGEST_CODE, SHORTEST_REPEAT } from './huffman.js';
import { CELL_MEMORY, PAGE_MEMORY } from './memory.js';

/**
 * A packed cell begins with these fields: a bit for each row that differs from the row above, the
 * cell's shares of the halves of the picture's Adler-32 checksum, and its size in bytes. Its first
 * row is compared with zeros, so that a cell owes nothing to its neighbors.
 *
 * Each such row follows, on a whole byte. Its head holds the first and the last place that differ,
 * in 6 bits each, and a count of bits; those bits are the differences, deflated.
 */
export const FIELDS = { rows: 0, low: 4, high: 6, size: 8, firstRow: 10 } as const;
export const ROW_HEAD_BYTES = 3;
export const ADLER_MODULUS = 65521;

const FOURS = new Int32Array(PAGE_MEMORY);
const PIXELS = new Uint8Array(PAGE_MEMORY);
const CELLS = new DataView(CELL_MEMORY);

const FOURS_PER_ROW = CELL_WIDTH / 4;
const TOP_BITS = 0x80808080 | 0;
const DIFFERENCE_FOURS = new Int32Array(FOURS_PER_ROW);
const DIFFERENCES = new Uint8Array(DIFFERENCE_FOURS.buffer);

/** Of the row last packed: the sum of its differences, and of each times its place. */
const SUMS = new Int32Array(2);

const LITERALS = new Int32Array(256);
const REPEATS = new Int32Array(CELL_WIDTH);
/** By the next bits of a row: the symbol that they start with, as `symbol << 5 | length`. */
const SYMBOLS = new Int16Array(1 << LONGEST_CODE);
let loaded: Code | undefined;

/** Deflates a cell of the page to `start`, and says where it ends. */
export function packCell(grid: Grid, cell: number, code: Code, start: number): number {
  if (loaded !== code) load(code);
  const [left, top] = [leftOf(grid, cell), topOf(grid, cell)];
  const width = Math.min(CELL_WIDTH, grid.width - left);
  const height = Math.min(CELL_HEIGHT, grid.height - top);
  let [end, rows, low, high] = [start + FIELDS.firstRow, 0, 0, 0];
  for (let row = 0; row < height; row++) {
    const changed = subtract(((top + row) * grid.stride + left) >> 2, row && grid.stride >> 2);
    if (changed === 0) continue;
    let first = 4 * (31 - Math.clz32(changed & -changed));
    let last = Math.min(width - 1, 4 * (31 - Math.clz32(changed)) + 3);
    while (DIFFERENCES[first] === 0) first++;
    if (first > last) continue;
    while (DIFFERENCES[last] === 0) last--;
    end = packRow(first, last, end);
    rows |= 1 << row;
    // A byte counts in the high half once for each byte from it to the end of the picture.
    const toEnd = (grid.height - top - row) * (grid.width + 1) - 1 - left;
    low += SUMS[0] as number;
    high += (SUMS[0] as number) * toEnd - (SUMS[1] as number);
  }
  CELLS.setInt32(start + FIELDS.rows, rows, true);
  CELLS.setUint16(start + FIELDS.low, low % ADLER_MODULUS, true);
  CELLS.setUint16(start + FIELDS.high, high % ADLER_MODULUS, true);
  CELLS.setUint16(start + FIELDS.size, end - start, true);
  return end;
}

/** Undoes `packCell`. */
export function unpackCell(grid: Grid, cell: number, code: Code, start: number): void {
  if (loaded !== code) load(code);
  const { stride } = grid;
  const corner = topOf(grid, cell) * stride + leftOf(grid, cell);
  const rows = CELLS.getInt32(start + FIELDS.rows, true);
  for (let row = 0, next = start + FIELDS.firstRow; row < CELL_HEIGHT; row++) {
    const pixel = corner + row * stride;
    for (let at = pixel >> 2, end = at + FOURS_PER_ROW; at < end; at++) {
      FOURS[at] = row === 0 ? 0 : (FOURS[at - (stride >> 2)] as number);
    }
    if ((rows >> row) & 1) next = unpackRow(next, pixel);
  }
}

export function sizeOfCell(start: number): number {
  return CELLS.getUint16(start + FIELDS.size, true);
}

/** Fills `DIFFERENCES` from a row and the one `up` words before it. Gives a bit for each word changed. */
function subtract(first: number, up: number): number {
  const ifAbove = up === 0 ? 0 : -1;
  let changed = 0;
  for (let word = 0; word < FOURS_PER_ROW; word++) {
    const below = FOURS[first + word] as number;
    const above = (FOURS[first + word - up] as number) & ifAbove;
    // Four bytes at once, none borrowing from its neighbor.
    DIFFERENCE_FOURS[word] =
      ((below | TOP_BITS) - (above & ~TOP_BITS)) ^ ((below ^ ~above) & TOP_BITS);
    changed |= +(below !== above) << word;
  }
  return changed;
}

function packRow(first: number, last: number, start: number): number {
  let end = start + ROW_HEAD_BYTES;
  let waiting = 0;
  let bits = 0;
  let sum = 0;
  let moment = 0;
  for (let x = first, previous = 0; x <= last; ) {
    const byte = DIFFERENCES[x] as number;
    let times = 1;
    if (byte === previous) while (x + times <= last && DIFFERENCES[x + times] === byte) times++;
    if (times < SHORTEST_REPEAT) times = 1;
    const entry = (times === 1 ? LITERALS[byte] : REPEATS[times]) as number;
    waiting |= (entry >> 5) << (bits & 7);
    CELLS.setInt32(end, waiting, true);
    const bytes = ((bits & 7) + (entry & 31)) >> 3;
    end += bytes;
    waiting >>= 8 * bytes;
    bits += entry & 31;
    sum += byte * times;
    moment += byte * ((times * (2 * x + times - 1)) >> 1);
    previous = byte;
    x += times;
  }
  const head = first | (last << 6) | (bits << 12);
  CELLS.setUint16(start, head, true);
  CELLS.setUint8(start + 2, head >> 16);
  SUMS[0] = sum;
  SUMS[1] = moment;
  return start + ROW_HEAD_BYTES + ((bits + 7) >> 3);
}

/** Adds a row's differences to the page, and says where the next row starts. */
function unpackRow(start: number, pixel: number): number {
  const head = CELLS.getInt32(start, true);
  const last = pixel + ((head >> 6) & 63);
  let bit = 8 * (start + ROW_HEAD_BYTES);
  for (let at = pixel + (head & 63), byte = 0; at <= last; ) {
    const bits = CELLS.getInt32(bit >> 3, true) >> (bit & 7);
    const entry = SYMBOLS[bits & (SYMBOLS.length - 1)] as number;
    bit += entry & 31;
    if (entry >> 5 < END_OF_BLOCK) {
      byte = entry >> 5;
      PIXELS[at] = (PIXELS[at] as number) + byte;
      at++;
      continue;
    }
    const rank = (entry >> 5) - END_OF_BLOCK - 1;
    const extraLength = Math.max(0, (rank >> 2) - 1);
    const extra = (bits >> (entry & 31)) & ((1 << extraLength) - 1);
    const stop = at + SHORTEST_REPEAT + ((rank - 4 * extraLength) << extraLength) + extra;
    // One more for the distance.
    bit += extraLength + 1;
    if (byte !== 0) for (; at < stop; at++) PIXELS[at] = (PIXELS[at] as number) + byte;
    at = stop;
  }
  return (bit + 7) >> 3;
}

function load(code: Code): void {
  LITERALS.set(code.symbols.subarray(0, LITERALS.length));
  REPEATS.set(code.repeats.subarray(0, REPEATS.length));
  for (let symbol = 0; symbol < code.symbols.length; symbol++) {
    const entry = code.symbols[symbol] as number;
    for (let bits = entry >> 5; bits < SYMBOLS.length; bits += 1 << (entry & 31)) {
      SYMBOLS[bits] = (symbol << 5) | (entry & 31);
    }
  }
  loaded = code;
}

import { CELL_HEIGHT, CELL_WIDTH, type Grid, topOf, WIDEST_PAGE } from './grid.js';
import { type Code, END_OF_BLOCK, entryOf, LONGEST_RUN } from './huffman.js';
import { CELL_MEMORY, MOST_PACKED_BYTES } from './memory.js';
import { ADLER_MODULUS, FIELDS, ROW_HEAD_BYTES } from './packed-cell.js';

const CELLS = new DataView(CELL_MEMORY);
const OUTPUT = new DataView(new ArrayBuffer(MOST_PACKED_BYTES));

const FILTER = { none: 0, up: 2 };
const ZLIB_HEADER = entryOf(0x5e78, 16);
const RUN = LONGEST_RUN;
const WIDTH = CELL_WIDTH;
const HEAD = ROW_HEAD_BYTES;
const MOST_COLUMNS = Math.ceil(WIDEST_PAGE / CELL_WIDTH);

const ZEROS = new Int32Array(RUN + 1);
/** By column: which rows of its cell have anything to tell, and where the next of those starts. */
const ROWS = new Int32Array(MOST_COLUMNS);
const NEXT = new Int32Array(MOST_COLUMNS);
const TELLING = new Int32Array(MOST_COLUMNS + 1);
/** The entries that tell one row, not yet written. */
const ENTRIES = new Int32Array(WIDEST_PAGE);

/**
 * Joins a picture's packed cells, given by where each starts, into the zlib stream of a PNG. That is
 * good until the next call.
 *
 * The loops add a comparison to a count where an `if` would read better: the processor cannot
 * predict where a drawing has its edges, and that would be most of the cost.
 */
export function splice(grid: Grid, starts: Int32Array, code: Code): Uint8Array {
  const { width, height, columns, cells } = grid;
  ZEROS.set(code.zeros);
  let bit = write(0, [ZLIB_HEADER, ...code.header]);
  let low = 1;
  let high = height * (width + 1);
  for (let first = 0; first < cells; first += columns) {
    for (let column = 0; column < columns; column++) {
      const start = starts[first + column] as number;
      ROWS[column] = CELLS.getInt32(start + FIELDS.rows, true);
      NEXT[column] = start + FIELDS.firstRow;
      low += CELLS.getUint16(start + FIELDS.low, true);
      high += CELLS.getUint16(start + FIELDS.high, true);
    }
    const rowsToEnd = height - topOf(grid, first);
    for (let row = 0; row < Math.min(CELL_HEIGHT, rowsToEnd); row++) {
      const filter = row === 0 ? FILTER.none : FILTER.up;
      ENTRIES[0] = code.symbols[filter] as number;
      bit = writeEntries(bit, tellRow(row, columns, width));
      low += filter;
      high += filter * (rowsToEnd - row) * (width + 1);
    }
  }
  const end = (write(bit, [code.symbols[END_OF_BLOCK] as number]) + 7) >> 3;
  OUTPUT.setUint16(end, high % ADLER_MODULUS);
  OUTPUT.setUint16(end + 2, low % ADLER_MODULUS);
  return new Uint8Array(OUTPUT.buffer, 0, end + 4);
}

/** Fills `ENTRIES`, after the first, with the cells' rows and the zeros between. Counts them. */
function tellRow(row: number, columns: number, width: number): number {
  let telling = 0;
  for (let column = 0; column < columns; column++) {
    TELLING[telling] = column;
    telling += ((ROWS[column] as number) >> row) & 1;
  }
  let entries = 1;
  let told = 0;
  for (let index = 0; index < telling; index++) {
    const column = TELLING[index] as number;
    let at = NEXT[column] as number;
    const head = CELLS.getInt32(at, true);
    let bits = (head >> 12) & 0xfff;
    NEXT[column] = at + HEAD + ((bits + 7) >> 3);
    entries = tellZeros(entries, column * WIDTH + (head & 63) - told);
    told = column * WIDTH + ((head >> 6) & 63) + 1;
    for (at += HEAD; bits > 24; bits -= 24, at += 3) {
      ENTRIES[entries++] = ((CELLS.getInt32(at, true) & 0xffffff) << 5) | 24;
    }
    ENTRIES[entries++] = ((CELLS.getInt32(at, true) & ~(-1 << bits)) << 5) | bits;
  }
  return tellZeros(entries, width - told);
}

function tellZeros(entries: number, count: number): number {
  let next = entries;
  let left = count;
  for (; left > RUN; left -= RUN) ENTRIES[next++] = ZEROS[RUN] as number;
  ENTRIES[next] = ZEROS[left] as number;
  return next + +(left !== 0);
}

function write(bit: number, entries: readonly number[]): number {
  ENTRIES.set(entries);
  return writeEntries(bit, entries.length);
}

/** Writes the first `count` of `ENTRIES` from this bit of the output on, and says which is next. */
function writeEntries(firstBit: number, count: number): number {
  let bit = firstBit;
  let waiting = OUTPUT.getUint8(bit >> 3) & ~(-1 << (bit & 7));
  for (let index = 0; index < count; index++) {
    const entry = ENTRIES[index] as number;
    waiting |= (entry >> 5) << (bit & 7);
    OUTPUT.setInt32(bit >> 3, waiting, true);
    waiting >>= ((bit & 7) + (entry & 31)) & ~7;
    bit = (bit + (entry & 31)) | 0;
  }
  return bit;
}

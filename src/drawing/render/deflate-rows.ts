import { type Code, END_OF_BLOCK, entryOf, LONGEST_RUN } from './huffman.js';
import { PAGE_MEMORY, startOfRow, strideOf, WIDEST_PAGE } from './page-memory.js';
import { ADLER_MODULUS, type Band } from './png-file.js';

const BYTES = new Uint8Array(PAGE_MEMORY);
const FOURS = new Int32Array(PAGE_MEMORY);
const EIGHTS = new BigInt64Array(PAGE_MEMORY);

const CHANGED_EIGHTS = new Int32Array(WIDEST_PAGE / 8 + 1);
const CHANGED_FOURS = new Int32Array(WIDEST_PAGE / 4 + 1);
/** The entries of a code that tell one row, not yet packed into bits. */
const ENTRIES = new Int32Array(WIDEST_PAGE + 16);
// No code is longer than 12 bits.
const OUTPUT = new Uint32Array(PAGE_MEMORY.byteLength / 2);

const FILTER = { none: 0, up: 2 };
const TOP_BITS = 0x80808080 | 0;
const RUN = LONGEST_RUN;

/** The code in use. The second half of `LITERALS` is empty, for bytes that are not to be told. */
const LITERALS = new Int32Array(512);
const ZEROS = new Int32Array(RUN + 1);
const REPEATS = new Int32Array(RUN + 1);

interface Block {
  /** How much of `OUTPUT` is written. */
  bits: number;
  /** The halves of the Adler-32 checksum of what it inflates to. */
  low: number;
  high: number;
}

/**
 * Deflates `count` rows of the page, faster than zlib, by looking for one thing only. A
 * row is told as its difference from the row above, which in a flat drawing is nearly all zeros.
 * The band is good until the next call.
 *
 * The loops add a comparison to a count where an `if` would read better: at the edges of a drawing
 * the processor cannot predict one, and that was most of the cost.
 */
export function deflateRows(top: number, count: number, width: number, code: Code): Band {
  const stride = strideOf(width);
  LITERALS.set(code.symbols.subarray(0, 256));
  ZEROS.set(code.zeros);
  REPEATS.set(code.repeats);
  BYTES.fill(0, 0, stride);

  const block = { bits: 0, low: 1, high: 0 };
  write(block, code.header);
  // A band cannot know what will be above it, so its first row is compared with the spare one.
  const first = startOfRow(top, width);
  pack(block, tellRow(block, FILTER.none, first, first, width));
  for (let row = 1; row < count; row++) {
    pack(block, tellRow(block, FILTER.up, first + row * stride, stride, width));
  }
  // An empty stored block follows, as that ends on a whole byte.
  write(block, [code.symbols[END_OF_BLOCK] as number, entryOf(0, 3)]);
  write(block, [entryOf(0, -block.bits & 7), entryOf(0, 16), entryOf(0xffff, 16)]);
  const deflated = new Uint8Array(OUTPUT.buffer, 0, block.bits / 8);
  return { deflated, length: count * (width + 1), adler: (block.high << 16) | block.low };
}

/** Lists in `CHANGED_FOURS` the words of a row that differ from those above, and counts them. */
function findChanges(first: number, end: number, up: number): number {
  let eights = 0;
  for (let at = first; at < end; at++) {
    CHANGED_EIGHTS[eights] = at;
    eights += +(EIGHTS[at] !== EIGHTS[at - up]);
  }
  let fours = 0;
  for (let index = 0; index < eights; index++) {
    const at = (CHANGED_EIGHTS[index] as number) << 1;
    CHANGED_FOURS[fours] = at;
    fours += +(FOURS[at] !== FOURS[at - 2 * up]);
    CHANGED_FOURS[fours] = at + 1;
    fours += +(FOURS[at + 1] !== FOURS[at + 1 - 2 * up]);
  }
  return fours;
}

/** Fills `ENTRIES` with how a row differs from that `back` bytes before it, and counts them. */
function tellRow(block: Block, filter: number, row: number, back: number, width: number): number {
  const changes = findChanges(row >> 3, (row + width) >> 3, back >> 3);
  const up = back >> 2;
  ENTRIES[0] = LITERALS[filter] as number;
  let entries = 1;
  let told = 0;
  // Each byte counts once in `sum`, and in `weighted` once for each byte from it to the row's end.
  let sum = filter;
  let weighted = filter * (width + 1);
  for (let index = 0; index < changes; index++) {
    const at = CHANGED_FOURS[index] as number;
    const four = difference(at, up);
    const x = (at << 2) - row;
    // Zeros at either end of the word join the runs beside it.
    const blank = (31 - Math.clz32(four & -four)) >> 3;
    entries = tellZeros(entries, x + blank - told);
    const isOneByte = (four ^ (four >> 8)) << 8 === 0;
    if (isOneByte) {
      let words = 1;
      const most = Math.min(RUN / 4, changes - index);
      while (words < most && difference(at + words, up) === four) {
        words++;
        index++;
      }
      told = x + 4 * words;
      ENTRIES[entries++] = LITERALS[four & 255] as number;
      ENTRIES[entries++] = REPEATS[4 * words - 1] as number;
      sum += (four & 255) * 4 * words;
      weighted += (four & 255) * 2 * words * (2 * width - x - told + 1);
    } else {
      const rest = (four >>> (8 * blank)) | 0;
      const a = rest & 255;
      const b = (rest >> 8) & 255;
      const c = (rest >> 16) & 255;
      const d = rest >>> 24;
      const last = 3 - (Math.clz32(rest) >> 3);
      ENTRIES[entries++] = both(a, b | ((last - 1) & 256));
      ENTRIES[entries] = both(c, d | ((last - 3) & 256));
      entries += last >> 1;
      told = x + blank + last + 1;
      sum += a + b + c + d;
      weighted += (a + b + c + d) * (width - x - blank) - b - 2 * c - 3 * d;
    }
  }
  entries = tellZeros(entries, (width & ~7) - told);
  for (let x = width & ~7; x < width; x++) {
    const byte = ((BYTES[row + x] as number) - (BYTES[row + x - back] as number)) & 255;
    ENTRIES[entries++] = LITERALS[byte] as number;
    sum += byte;
    weighted += byte * (width - x);
  }
  block.high = (block.high + (width + 1) * block.low + weighted) % ADLER_MODULUS;
  block.low = (block.low + sum) % ADLER_MODULUS;
  return entries;
}

function tellZeros(entries: number, count: number): number {
  let next = entries;
  let left = count;
  for (; left > RUN; left -= RUN) ENTRIES[next++] = ZEROS[RUN] as number;
  ENTRIES[next] = ZEROS[left] as number;
  return next + +(left !== 0);
}

/** Four bytes less the four above them, none borrowing from its neighbor. */
function difference(at: number, up: number): number {
  const below = FOURS[at] as number;
  const above = FOURS[at - up] as number;
  return ((below | TOP_BITS) - (above & ~TOP_BITS)) ^ ((below ^ ~above) & TOP_BITS);
}

/** Two literals as one entry. */
function both(first: number, second: number): number {
  const entry = LITERALS[first] as number;
  const next = LITERALS[second] as number;
  return entry + ((next & ~31) << (entry & 31)) + (next & 31);
}

function write(block: Block, entries: ArrayLike<number>): void {
  ENTRIES.set(entries);
  pack(block, entries.length);
}

/** Appends the bits of the first `count` of `ENTRIES` to `OUTPUT`. */
function pack(block: Block, count: number): void {
  // A shift counts only the last five bits of its distance: `bits` is then the place in `word`.
  let { bits } = block;
  let word = (OUTPUT[bits >> 5] as number) & ~(-1 << bits);
  for (let index = 0; index < count; index++) {
    const entry = ENTRIES[index] as number;
    const filled = word | ((entry >> 5) << bits);
    const spilt = (entry >> 6) >> ~bits;
    const isFull = -(((bits & 31) + (entry & 31)) >> 5);
    OUTPUT[bits >> 5] = filled;
    word = (filled & ~isFull) | spilt;
    bits = (bits + (entry & 31)) | 0;
  }
  OUTPUT[bits >> 5] = word;
  block.bits = bits;
}

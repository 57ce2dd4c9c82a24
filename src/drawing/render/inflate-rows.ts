import { type Code, END_OF_BLOCK, LONGEST_CODE, SHORTEST_REPEAT } from './huffman.js';
import { PAGE_MEMORY, startOfRow, strideOf } from './page-memory.js';
import type { Band } from './png-file.js';

const PIXELS = new Uint8Array(PAGE_MEMORY);

/** By the next bits of a block: the symbol that they start with, as `symbol << 5 | length`. */
const SYMBOLS = new Int16Array(1 << LONGEST_CODE);
let loaded: Code | undefined;

/** Undoes `deflateRows`, straight into the page: zlib would leave a buffer behind for each band. */
export function inflateRows(band: Band, top: number, width: number, code: Code): void {
  if (loaded !== code) load(code);
  const { buffer, byteOffset, length } = band.deflated;
  // The empty block at the end is long enough to read four bytes anywhere before it.
  const input = new DataView(buffer, byteOffset, length);
  const stride = strideOf(width);
  const first = startOfRow(top, width);
  let bit = code.header.reduce((bits, entry) => bits + (entry & 31), 0);
  for (let row = first; row < first + stride * (band.length / (width + 1)); row += stride) {
    if (row === first) PIXELS.fill(0, row, row + width);
    else PIXELS.copyWithin(row, row - stride, row - stride + width);
    const filter = SYMBOLS[peek(input, bit) & (SYMBOLS.length - 1)] as number;
    bit = addDifferences(input, bit + (filter & 31), row, row + width);
  }
}

/** Says which bit comes next. */
function addDifferences(input: DataView, firstBit: number, start: number, end: number): number {
  let bit = firstBit;
  for (let at = start, byte = 0; at < end; ) {
    const bits = peek(input, bit);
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
  return bit;
}

/** At least 25 bits. */
function peek(input: DataView, bit: number): number {
  return input.getInt32(bit >> 3, true) >> (bit & 7);
}

function load(code: Code): void {
  code.symbols.forEach((entry, symbol) => {
    const length = entry & 31;
    for (let bits = entry >> 5; bits < SYMBOLS.length; bits += 1 << length) {
      SYMBOLS[bits] = (symbol << 5) | length;
    }
  });
  loaded = code;
}

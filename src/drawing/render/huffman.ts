import { itemAt, sum } from '../../engine/lists.js';

// The terms and numbers here are those of RFC 1951, which defines deflate.
export const END_OF_BLOCK = 256;
export const LONGEST_RUN = 256;

const SYMBOLS = 286;
export const SHORTEST_REPEAT = 3;
export const LONGEST_CODE = 12;
const LENGTH_CODE_ORDER = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];
const SAMPLED_ROW_STEP = 11;
// Marks will bring differences that the backdrop has none of.
const LEAST_COUNT = 8;

/**
 * A Huffman code for blocks that only ever repeat their last byte. Each entry is up to 24 bits to
 * write, as `bits << 5 | length`.
 */
export interface Code {
  readonly header: Int32Array;
  readonly symbols: Int32Array;
  /** By how often the last byte is repeated. */
  readonly repeats: Int32Array;
  /** By how many zeros there are in a row. */
  readonly zeros: Int32Array;
}

/** A code for any bytes, and best for the differences between rows like these. */
export function codeFor(rows: Uint8Array, width: number, stride: number): Code {
  const counts = countSymbols(rows, width, stride);
  // Keeps the code of zero short enough to share an entry with a repeat.
  counts[0] = Math.max(itemAt(counts, 0), sum(counts) / 8);
  const symbols = canonicalCodes(fitLengths(counts));
  const zero = symbols[0] as number;
  const repeats = new Int32Array(LONGEST_RUN + 1);
  const zeros = new Int32Array(LONGEST_RUN + 1);
  for (let times = 1; times <= LONGEST_RUN; times++) {
    if (times >= SHORTEST_REPEAT) {
      const { symbol, extra } = repeatOf(times);
      repeats[times] = joined(joined(symbols[symbol] as number, extra), DISTANCE_ONE);
    }
    zeros[times] = joined(zero, (times > SHORTEST_REPEAT ? repeats : zeros)[times - 1] as number);
  }
  return { header: headerOf(symbols), symbols, repeats, zeros };
}

export function entryOf(bits: number, length: number): number {
  return (bits << 5) | length;
}

function joined(first: number, second: number): number {
  return first + ((second & ~31) << (first & 31)) + (second & 31);
}

const DISTANCE_ONE = entryOf(0, 1);

function repeatOf(times: number) {
  const beyond = times - SHORTEST_REPEAT;
  const length = Math.max(0, 29 - Math.clz32(beyond));
  return {
    symbol: END_OF_BLOCK + 1 + 4 * length + (beyond >> length),
    extra: entryOf(beyond & ((1 << length) - 1), length),
  };
}

function countSymbols(rows: Uint8Array, width: number, stride: number): number[] {
  const counts = new Array<number>(SYMBOLS).fill(LEAST_COUNT);
  const count = (symbol: number) => (counts[symbol] = (counts[symbol] as number) + 1);
  const change = (at: number) => ((rows[at] as number) - (rows[at - stride] as number)) & 255;
  for (let row = stride; row < rows.length; row += SAMPLED_ROW_STEP * stride) {
    for (let at = row, times = 0; at < row + width; at += 1 + times) {
      const byte = change(at);
      const most = Math.min(LONGEST_RUN, row + width - at) - 1;
      for (times = 0; times < most && change(at + 1 + times) === byte; ) times++;
      count(byte);
      if (times < SHORTEST_REPEAT) times = 0;
      else count(repeatOf(times).symbol);
    }
  }
  return counts;
}

/** Opens the one and last block, and tells its code, each length in four plain bits. */
function headerOf(symbols: Int32Array): Int32Array {
  // Two distances of one bit each, as some decoders refuse a code with a gap.
  const lengths = [...symbols.map((entry) => entry & 31), 1, 1];
  return Int32Array.of(
    entryOf(0b101, 3),
    entryOf(SYMBOLS - 257, 5),
    entryOf(2 - 1, 5),
    entryOf(LENGTH_CODE_ORDER.length - 4, 4),
    ...LENGTH_CODE_ORDER.map((length) => entryOf(length < 16 ? 4 : 0, 3)),
    ...lengths.map((length) => entryOf(reversed(length, 4), 4)),
  );
}

// From the longest codes, shortens whichever saves most for the room that it takes, until none is left.
function fitLengths(counts: readonly number[]): number[] {
  const sizes = counts.map(() => 1);
  for (let room = 2 ** LONGEST_CODE - sum(sizes); room > 0; ) {
    let best = 0;
    for (let symbol = 0, most = -1; symbol < sizes.length; symbol++) {
      const size = sizes[symbol] as number;
      const saving = (counts[symbol] as number) / size;
      if (size <= room && saving > most) {
        best = symbol;
        most = saving;
      }
    }
    room -= sizes[best] as number;
    sizes[best] = 2 * (sizes[best] as number);
  }
  return sizes.map((size) => LONGEST_CODE - Math.log2(size));
}

function canonicalCodes(lengths: readonly number[]): Int32Array {
  const codes = new Int32Array(lengths.length);
  for (let length = 1, next = 0; length <= LONGEST_CODE; length++, next *= 2) {
    for (const [symbol, own] of lengths.entries()) {
      if (own === length) codes[symbol] = entryOf(reversed(next++, length), length);
    }
  }
  return codes;
}

function reversed(bits: number, length: number): number {
  let result = 0;
  for (let bit = 0; bit < length; bit++) result = (result << 1) | ((bits >> bit) & 1);
  return result;
}

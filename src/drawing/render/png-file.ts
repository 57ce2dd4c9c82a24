import { constants, crc32, deflateRawSync, inflateRawSync } from 'node:zlib';
import { viewOf } from './pixels.js';

/**
 * Some rows of a palette PNG, each led by the number of its filter. They are deflated on their own
 * and end on a byte, so that bands can follow each other in any combination.
 */
export interface Band {
  readonly chunk: Buffer;
  /** Of the rows before deflating. */
  readonly length: number;
  readonly adler: number;
}

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const EIGHT_BIT_PALETTE = [8, 3, 0, 0, 0];
const ZLIB_HEADER = chunk('IDAT', Buffer.from([0x78, 0x5e]));
const LAST_BLOCK = [0x03, 0x00];
// The sums stay small integers for this many bytes.
const ADLER_STRETCH = 2048;
const END = chunk('IEND', Buffer.alloc(0));
const OPEN_ENDED = { finishFlush: constants.Z_SYNC_FLUSH };
export const ADLER_MODULUS = 65521;

export function bandOf(deflated: Uint8Array, length: number, adler: number): Band {
  return { chunk: chunk('IDAT', deflated), length, adler };
}

/** The rows must be unfiltered, for `unpackBand` to give pixels back. */
export function packBand(rows: Uint8Array): Band {
  const deflated = deflateRawSync(rows, { ...OPEN_ENDED, level: 3 });
  return bandOf(deflated, rows.length, adler32(rows));
}

export function unpackBand({ chunk, length }: Band): Uint8Array {
  return inflateRawSync(chunk.subarray(8, -4), { ...OPEN_ENDED, chunkSize: length + 64 });
}

export function pngFile(
  { width, height }: { readonly width: number; readonly height: number },
  colors: readonly number[],
  bands: readonly Band[],
): Buffer {
  const palette = Buffer.alloc(3 * colors.length);
  for (const [index, color] of colors.entries()) palette.writeUIntLE(color, 3 * index, 3);
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', Buffer.from([...bytesOf(width), ...bytesOf(height), ...EIGHT_BIT_PALETTE])),
    chunk('PLTE', palette),
    ZLIB_HEADER,
    ...bands.map((band) => band.chunk),
    chunk('IDAT', Buffer.from([...LAST_BLOCK, ...bytesOf(joinedAdler32(bands))])),
    END,
  ]);
}

function chunk(type: string, data: Uint8Array): Buffer {
  // Not from Node's pool: a cached slice would keep the whole slab alive.
  const whole = Buffer.alloc(data.length + 12);
  whole.writeUInt32BE(data.length);
  whole.write(type, 4, 'latin1');
  whole.set(data, 8);
  whole.writeUInt32BE(crc32(whole.subarray(4, -4)), whole.length - 4);
  return whole;
}

function bytesOf(word: number): number[] {
  return [24, 16, 8, 0].map((shift) => (word >>> shift) & 255);
}

// Four bytes at a time: each multiplication sums two of them, weighted, into its upper half.
function adler32(bytes: Uint8Array): number {
  const view = viewOf(bytes);
  const whole = bytes.length & ~3;
  let low = 1;
  let high = 0;
  for (let start = 0; start < whole; start += ADLER_STRETCH) {
    const end = Math.min(whole, start + ADLER_STRETCH);
    for (let at = start; at < end; at += 4) {
      const word = view.getInt32(at, true);
      const even = word & 0xff00ff;
      const odd = (word >> 8) & 0xff00ff;
      const weighted = (Math.imul(even, 0x40002) + Math.imul(odd, 0x30001)) >>> 16;
      high = (high + (low << 2) + weighted) | 0;
      low = (low + (Math.imul(even + odd, 0x10001) >>> 16)) | 0;
    }
    low %= ADLER_MODULUS;
    high %= ADLER_MODULUS;
  }
  for (const byte of bytes.subarray(whole)) {
    low = (low + byte) % ADLER_MODULUS;
    high = (high + low) % ADLER_MODULUS;
  }
  return (high << 16) | low;
}

function joinedAdler32(bands: readonly Band[]): number {
  let low = 1;
  let high = 0;
  for (const { adler, length } of bands) {
    const carried = low + ADLER_MODULUS - 1;
    high = (high + (adler >>> 16) + length * carried) % ADLER_MODULUS;
    low = (carried + (adler & 0xffff)) % ADLER_MODULUS;
  }
  return (high << 16) | low;
}

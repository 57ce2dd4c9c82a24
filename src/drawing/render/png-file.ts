import { crc32 } from 'node:zlib';
import type { Size } from './geometry.js';

/**
 * Some rows of a palette PNG, each led by the number of its filter. They are deflated on their own
 * and end on a byte, so that bands can follow each other in any combination.
 */
export interface Band {
  readonly deflated: Uint8Array;
  /** Of the rows before deflating. */
  readonly length: number;
  readonly adler: number;
}

export const ADLER_MODULUS = 65521;

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const EIGHT_BIT_PALETTE = [8, 3, 0, 0, 0];
const ZLIB_HEADER = [0x78, 0x5e];
const LAST_BLOCK = [0x03, 0x00];

// Every buffer made brings a full garbage collection nearer, so the file is the only one.
let draft = Buffer.alloc(0);

/** Each band is copied before the next is asked for. */
export function pngFile(size: Size, colors: readonly number[], bands: Iterable<Band>): Buffer {
  const file = new Writer();
  file.add(SIGNATURE);
  file.addChunk('IHDR', () => {
    file.add([...bytesOf(size.width), ...bytesOf(size.height), ...EIGHT_BIT_PALETTE]);
  });
  file.addChunk('PLTE', () => {
    const start = file.reserve(3 * colors.length);
    colors.forEach((color, index) => void draft.writeUIntLE(color, start + 3 * index, 3));
  });
  file.addChunk('IDAT', () => {
    let low = 1;
    let high = 0;
    file.add(ZLIB_HEADER);
    for (const { deflated, length, adler } of bands) {
      file.add(deflated);
      const carried = low + ADLER_MODULUS - 1;
      high = (high + (adler >>> 16) + length * carried) % ADLER_MODULUS;
      low = (carried + (adler & 0xffff)) % ADLER_MODULUS;
    }
    file.add([...LAST_BLOCK, ...bytesOf((high << 16) | low)]);
  });
  file.addChunk('IEND', () => {});
  return Buffer.from(draft.subarray(0, file.length));
}

class Writer {
  length = 0;

  /** Says where in `draft` the bytes go. */
  reserve(count: number): number {
    this.length += count;
    if (draft.length < this.length) draft = Buffer.concat([draft], 2 * this.length);
    return this.length - count;
  }

  add(bytes: ArrayLike<number>): void {
    const start = this.reserve(bytes.length);
    draft.set(bytes, start);
  }

  addChunk(type: string, addData: () => void): void {
    const start = this.reserve(8);
    draft.write(type, start + 4, 'latin1');
    addData();
    draft.writeUInt32BE(this.length - start - 8, start);
    this.add(bytesOf(crc32(draft.subarray(start + 4, this.length))));
  }
}

function bytesOf(word: number): number[] {
  return [24, 16, 8, 0].map((shift) => (word >>> shift) & 255);
}

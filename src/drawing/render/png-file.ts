import { crc32 } from 'node:zlib';
import { borrowBuffer } from '../buffers.js';
import type { Size } from './geometry.js';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const EIGHT_BIT_PALETTE = [8, 3, 0, 0, 0];
const HEADER_BYTES = 13;
/** Its length, its type and its checksum. */
const CHUNK_FRAME_BYTES = 12;

/** `pixels` is the zlib stream of the rows, each led by the number of its filter. */
export function pngFile(size: Size, colors: ArrayLike<number>, pixels: Uint8Array): Buffer {
  const contents = HEADER_BYTES + 3 * colors.length + pixels.length;
  const file = borrowBuffer(SIGNATURE.length + 4 * CHUNK_FRAME_BYTES + contents);
  let end = SIGNATURE.copy(file);

  function addChunk(type: string, length: number, fill: (start: number) => void): void {
    file.writeUInt32BE(length, end);
    file.write(type, end + 4, 'latin1');
    fill(end + 8);
    end = file.writeUInt32BE(crc32(file.subarray(end + 4, end + 8 + length)), end + 8 + length);
  }

  addChunk('IHDR', HEADER_BYTES, (start) => {
    file.writeUInt32BE(size.width, start);
    file.writeUInt32BE(size.height, start + 4);
    file.set(EIGHT_BIT_PALETTE, start + 8);
  });
  addChunk('PLTE', 3 * colors.length, (start) => {
    for (let at = 0; at < 3 * colors.length; at++) {
      file[start + at] = (colors[(at / 3) | 0] as number) >> (8 * (at % 3));
    }
  });
  addChunk('IDAT', pixels.length, (start) => file.set(pixels, start));
  addChunk('IEND', 0, () => {});
  return file;
}

import { promisify } from 'node:util';
import { crc32, deflate } from 'node:zlib';
import type { Bitmap } from '../raster/bitmap.js';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const EIGHT_BIT_PALETTE = [8, 3, 0, 0, 0];
// Level 3 would save 5% of the bytes for a fifth more time, and level 6 a fifth for four times as
// much. One chunk holds a usual picture, so that it makes one trip to the thread pool.
const DEFLATE = { level: 2, chunkSize: 64 * 1024 };

/** Compresses on another thread. The bitmap must not change until that is done. */
export async function encodePng({ width, height, rows, table }: Bitmap): Promise<Buffer> {
  const colors = table.colors.flatMap((color) => [color & 255, (color >> 8) & 255, color >> 16]);
  return Buffer.concat([
    SIGNATURE,
    ...chunk('IHDR', Buffer.from([...word(width), ...word(height), ...EIGHT_BIT_PALETTE])),
    ...chunk('PLTE', Buffer.from(colors)),
    ...chunk('IDAT', await promisify(deflate)(rows, DEFLATE)),
    ...chunk('IEND', Buffer.from([])),
  ]);
}

function chunk(type: string, data: Buffer): Buffer[] {
  const checksum = data.length > 0 ? crc32(data, crc32(type)) : crc32(type);
  return [word(data.length), Buffer.from(type), data, word(checksum)];
}

function word(number: number): Buffer {
  const bytes = Buffer.allocUnsafe(4);
  bytes.writeUInt32BE(number);
  return bytes;
}

import { promisify } from 'node:util';
import { constants, crc32, createDeflate, type Deflate, deflate as deflateOnce } from 'node:zlib';
import type { Bitmap } from '../raster/bitmap.js';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const EIGHT_BIT_PALETTE = [8, 3, 0, 0, 0];
// Level 3 would save 5% of the bytes for a fifth more time, and level 6 a fifth for four times as
// much. Each write is a whole picture, whose output is held until it is read.
const DEFLATE = {
  level: 2,
  flush: constants.Z_FINISH,
  chunkSize: 2 ** 19,
  highWaterMark: 2 ** 30,
};

const THOROUGH = { level: 7 };
// Setting one up for each picture would add a tenth to its cost.
const idle: Deflate[] = [];

/** Compresses on another thread. The bitmap must not change until that is done. */
export async function encodePng(
  { width, height, rows, table }: Bitmap,
  mostBytes = Infinity,
): Promise<Buffer> {
  const colors = Buffer.allocUnsafe(3 * table.colors.length);
  for (const [index, color] of table.colors.entries()) colors.writeUIntLE(color, 3 * index, 3);
  const fileOf = (data: Buffer): Buffer =>
    Buffer.concat([
      SIGNATURE,
      ...chunk('IHDR', Buffer.from([...word(width), ...word(height), ...EIGHT_BIT_PALETTE])),
      ...chunk('PLTE', colors),
      ...chunk('IDAT', data),
      ...chunk('IEND', Buffer.from([])),
    ]);
  const quick = fileOf(await compress(rows));
  return quick.length > mostBytes ? fileOf(await promisify(deflateOnce)(rows, THOROUGH)) : quick;
}

async function compress(rows: Uint8Array): Promise<Buffer> {
  const deflate = idle.pop() ?? createDeflate(DEFLATE);
  await new Promise((resolve, reject) => deflate.once('error', reject).write(rows, resolve));
  const data: Buffer = deflate.read(deflate.readableLength);
  deflate.removeAllListeners('error').reset();
  idle.push(deflate);
  return data;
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

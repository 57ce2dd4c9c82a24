import type { Picture } from '../protocol.js';

const HEADER_LENGTH = 24;

/** Told in advance, the page keeps a picture's place and nothing jumps under the player's thumb. */
export function pictureSize(bytes: Buffer | undefined): Picture['size'] {
  if (!bytes || bytes.length < HEADER_LENGTH) return undefined;
  if (bytes.toString('latin1', 1, 4) === 'PNG') {
    return { width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20) };
  }
  if (bytes.toString('latin1', 0, 3) === 'GIF') {
    return { width: bytes.readUInt16LE(6), height: bytes.readUInt16LE(8) };
  }
  return undefined;
}

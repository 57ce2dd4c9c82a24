import { Unzip, UnzipInflate } from 'fflate';
import { accept, type Ruling, refuse } from '../../../../engine/ruling.js';
import type { Thought } from '../../../../engine/thought.js';
import type { GridFault } from './faults.js';
import { MOST_UNZIPPED_BYTES } from './limits.js';

/** Deflate makes at most a megabyte of this. */
const STEP = 1024;

/** Counts the bytes as they come out, since the sizes that an archive declares may be false. */
export function* unzip(bytes: Buffer): Thought<Ruling<Map<string, Buffer>, GridFault>> {
  const files = new Map<string, Buffer>();
  let total = 0;
  const archive = new Unzip((file) => {
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      total += chunk.length;
      chunks.push(chunk);
      if (isLast) files.set(file.name, Buffer.concat(chunks));
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += STEP) {
    try {
      archive.push(bytes.subarray(start, start + STEP), start + STEP >= bytes.length);
    } catch {
      return refuse({ reason: 'unreadable' });
    }
    if (total > MOST_UNZIPPED_BYTES) return refuse({ reason: 'tooHeavyUnzipped' });
    yield;
  }
  return accept(files);
}

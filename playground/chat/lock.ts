import fs from 'node:fs';
import { dirname } from 'node:path';
import { z } from 'zod';

const holder = z.object({ pid: z.int().positive(), url: z.string() });

/** The address of the playground that holds this lock, if its process still runs. */
export function lockHolder(path: string): string | undefined {
  try {
    const { pid, url } = holder.parse(JSON.parse(fs.readFileSync(path, 'utf8')));
    // Signal 0 only asks whether the process exists. A container hands out the same id every time.
    return pid !== process.pid && process.kill(pid, 0) ? url : undefined;
  } catch {
    return undefined;
  }
}

/** Returns the way to give it up. */
export function takeLock(path: string, url: string): () => void {
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.writeFileSync(path, JSON.stringify({ pid: process.pid, url }));
  return () => fs.rmSync(path, { force: true });
}

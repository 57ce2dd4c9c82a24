// A busy bot sends 15 MB of pictures a second. Left to the garbage collector, their buffers bring
// on a full collection every two seconds, so they are used again instead.

const STEP = 64 * 1024;
const MOST_STEPS = 8;
const MOST_SPARE_BYTES = 8 * 2 ** 20;

/** By their size in steps. */
const spare = Array.from({ length: MOST_STEPS + 1 }, (): ArrayBufferLike[] => []);
const lent = new WeakSet<ArrayBufferLike>();
let spareBytes = 0;

/** Its contents are whatever they were. It need not be given back. */
export function borrowBuffer(length: number): Buffer {
  const steps = Math.ceil(length / STEP);
  if (steps > MOST_STEPS) return Buffer.allocUnsafeSlow(length);
  const used = spare[steps]?.pop();
  spareBytes -= used?.byteLength ?? 0;
  const memory = used ?? new ArrayBuffer(steps * STEP);
  lent.add(memory);
  return Buffer.from(memory, 0, length);
}

/** Nothing may read it from now on. A buffer that was not borrowed is left alone. */
export function giveBack({ buffer }: Uint8Array): void {
  if (!lent.delete(buffer) || spareBytes + buffer.byteLength > MOST_SPARE_BYTES) return;
  spare[buffer.byteLength / STEP]?.push(buffer);
  spareBytes += buffer.byteLength;
}

import { sum } from '../../engine/lists.js';
import type { Upload } from './payload.js';

// Until it has been measured, the line is taken to carry 1 Mbit/s.
const FIRST_MS_PER_BYTE = 8 / 1000;
// The time of a smaller upload says more about the trip than about the line.
const LEAST_MEASURED_BYTES = 10_000;
// More than this at once would only make each upload late, and crowd out the acknowledgements.
const MOST_MS_AT_ONCE = 1500;

/** Learns from recent uploads how long the next will take, and holds it back while the line is full. */
export class Uplink {
  private msPerByte = FIRST_MS_PER_BYTE;
  private bytesUnderWay = 0;
  private readonly waiting: { readonly bytes: number; start(): void }[] = [];

  /** Whether these files would set off at once, and arrive within so many milliseconds. */
  carriesWithin(files: readonly Upload[], milliseconds: number): boolean {
    const bytes = sizeOf(files);
    const inTime = this.timeFor(bytes) <= Math.min(milliseconds, MOST_MS_AT_ONCE);
    return bytes === 0 || (this.waiting.length === 0 && inTime);
  }

  async carry<Value>(files: readonly Upload[], request: () => Promise<Value>): Promise<Value> {
    const bytes = sizeOf(files);
    if (bytes === 0) return request();
    await new Promise<void>((start) => {
      this.waiting.push({ bytes, start });
      this.startNext();
    });
    const [since, sharing] = [performance.now(), this.bytesUnderWay];
    try {
      return await request();
    } finally {
      // A slow upload is believed at once, and a fast one by halves.
      const measured = (performance.now() - since) / sharing;
      if (bytes >= LEAST_MEASURED_BYTES)
        this.msPerByte = Math.max(measured, (this.msPerByte + measured) / 2);
      this.bytesUnderWay -= bytes;
      this.startNext();
    }
  }

  private startNext(): void {
    for (let next = this.waiting[0]; next; next = this.waiting[0]) {
      if (this.bytesUnderWay > 0 && this.timeFor(next.bytes) > MOST_MS_AT_ONCE) return;
      this.waiting.shift();
      this.bytesUnderWay += next.bytes;
      next.start();
    }
  }

  private timeFor(bytes: number): number {
    return (this.bytesUnderWay + bytes) * this.msPerByte;
  }
}

function sizeOf(files: readonly Upload[]): number {
  return sum(files.map(({ data }) => data.length));
}

import { setTimeout as sleep } from 'node:timers/promises';

const PACKET_BYTES = 1500;

/** A slow line from the bot to Discord. Requests share it, a packet each in turn. */
export class SlowUplink {
  #freeAt = 0;

  constructor(
    readonly bitsPerSecond: number,
    /** What each request takes on top of its bytes. */
    readonly delayMs: number,
  ) {}

  async carry(bytes: number): Promise<void> {
    const packetMs = (8000 * PACKET_BYTES) / this.bitsPerSecond;
    for (let sent = 0; sent < bytes; sent += PACKET_BYTES) {
      // A timer that rings late must not slow the line, so a request under way keeps its place.
      this.#freeAt = Math.max(this.#freeAt, sent === 0 ? performance.now() : 0) + packetMs;
      const wait = this.#freeAt - performance.now();
      if (wait > 0) await sleep(wait);
    }
    await sleep(this.delayMs);
  }
}

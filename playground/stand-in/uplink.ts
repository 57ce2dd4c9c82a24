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

  /** False if the sender went before its last packet did. */
  async carry(bytes: number, sender: { readonly destroyed: boolean }): Promise<boolean> {
    const packetMs = (8000 * PACKET_BYTES) / this.bitsPerSecond;
    for (let sent = 0; sent < bytes; sent += PACKET_BYTES) {
      if (sender.destroyed) return false;
      // A timer that rings late must not slow the line, so a request under way keeps its place.
      this.#freeAt = Math.max(this.#freeAt, sent === 0 ? performance.now() : 0) + packetMs;
      const wait = this.#freeAt - performance.now();
      if (wait > 0) await sleep(wait);
    }
    await sleep(this.delayMs);
    return true;
  }
}

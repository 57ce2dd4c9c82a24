import { setTimeout as sleep } from 'node:timers/promises';

export const REQUESTS_PER_SECOND = 50;
const WINDOW_MS = 1000;
const BACKED_UP_GAP_MS = 250;

/**
 * Keeps the requests made as the bot within Discord's global limit. discord.js would do that by
 * queueing them, with pictures that go stale; here an edit waits before it is drawn, and so merges.
 */
export class Pacer {
  private readonly answeredAt: number[] = [];
  private inFlight = 0;
  private readonly urgent = new Map<string, () => void>();
  private readonly minor = new Map<string, () => void>();
  private line = Promise.resolve();
  private releasing: Promise<void> | undefined;
  private readonly perWindow: number;

  /**
   * `share` is this process's part of the limit. Work only trickles while `isBackedUp`: edits that wait
   * for their pictures would be drawn all at once later, and then wait here with them in memory.
   */
  constructor(
    share = 1,
    private readonly isBackedUp: () => boolean = () => false,
  ) {
    this.perWindow = Math.max(1, Math.floor(share * REQUESTS_PER_SECOND));
  }

  /** Discord counts a request at some moment before its answer, so it counts here until a second after. */
  async send<Value>(request: () => Promise<Value>): Promise<Value> {
    this.line = this.line.then(async () => {
      while (this.used() >= this.perWindow) await sleep(WINDOW_MS / this.perWindow / 2);
      this.inFlight++;
    });
    await this.line;
    try {
      return await request();
    } finally {
      this.inFlight--;
      this.answeredAt.push(performance.now());
    }
  }

  /** Starts `work` when there is room for its request. Until then, calls with its key are one. */
  whenFree(key: string, work: () => void, isMinor = false): void {
    if (isMinor && !this.urgent.has(key)) {
      this.minor.set(key, work);
    } else {
      this.minor.delete(key);
      this.urgent.set(key, work);
    }
    this.releasing ??= this.release();
  }

  /** Whether any work has yet to start. */
  get busy(): boolean {
    return this.releasing !== undefined;
  }

  private async release(): Promise<void> {
    const gap = WINDOW_MS / this.perWindow;
    let allowedAt = performance.now();
    while (this.urgent.size + this.minor.size > 0) {
      await sleep(Math.max(0, allowedAt - performance.now()));
      const heldUntil = performance.now() + BACKED_UP_GAP_MS;
      const isHeld = (): boolean => performance.now() < heldUntil && this.isBackedUp();
      while (this.used() >= this.perWindow || isHeld()) await sleep(gap / 2);
      allowedAt = Math.max(allowedAt + gap, performance.now() - 10 * gap);
      const backlog = this.urgent.size > 0 ? this.urgent : this.minor;
      for (const [key, work] of backlog) {
        backlog.delete(key);
        work();
        break;
      }
    }
    this.releasing = undefined;
  }

  private used(): number {
    const since = performance.now() - WINDOW_MS;
    while ((this.answeredAt[0] ?? since + 1) <= since) this.answeredAt.shift();
    return this.inFlight + this.answeredAt.length;
  }
}

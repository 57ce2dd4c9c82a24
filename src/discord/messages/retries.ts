const FIRST_DELAY_MS = 500;

interface Waiting {
  readonly channelId: string;
  readonly delay: number;
  readonly timer: NodeJS.Timeout;
}

/** Games whose table could not be shown. Each is tried again, ever less often. */
export class Retries {
  private readonly waiting = new Map<string, Waiting>();
  private stopped = false;

  constructor(private readonly retry: (gameId: string) => void) {}

  add(gameId: string, channelId: string, longestDelay: number): void {
    const last = this.waiting.get(gameId);
    clearTimeout(last?.timer);
    const delay = Math.min(last ? 2 * last.delay : FIRST_DELAY_MS, longestDelay);
    const timer = setTimeout(() => this.stopped || this.retry(gameId), delay).unref();
    this.waiting.set(gameId, { channelId, delay, timer });
  }

  has(gameId: string): boolean {
    return this.waiting.has(gameId);
  }

  clear(gameId: string): void {
    clearTimeout(this.waiting.get(gameId)?.timer);
    this.waiting.delete(gameId);
  }

  retryIn(channelId: string): void {
    for (const [gameId, waiting] of this.waiting) {
      if (waiting.channelId === channelId) this.retry(gameId);
    }
  }

  stop(): void {
    this.stopped = true;
  }
}

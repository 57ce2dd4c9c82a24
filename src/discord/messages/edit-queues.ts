/** Runs the work for one message in order, so that an old picture never overwrites a newer one. */
export class EditQueues {
  private readonly tails = new Map<string, Promise<void>>();
  private readonly merging = new Set<string>();
  /** By key: how much work that someone waits for has yet to start. */
  private readonly awaited = new Map<string, number>();
  /** By key: the merged work under way. */
  private readonly yielding = new Map<string, AbortController>();

  constructor(private readonly onError: (error: unknown, key: string) => void) {}

  /** For work that someone waits for. Merged work that is ahead of it gives way. */
  run(key: string, work: () => Promise<void>): Promise<void> {
    this.countAwaited(key, 1);
    this.yielding.get(key)?.abort();
    return this.enqueue(key, () => {
      this.countAwaited(key, -1);
      return work();
    });
  }

  /**
   * For work that shows whatever is latest: any number of calls before it starts run it once.
   * It queues a turn late, behind the answer to the click that caused it, which may do its job.
   * If it stops by throwing its signal's reason, it runs again later.
   */
  merge(key: string, work: (signal: AbortSignal) => Promise<void>): void {
    if (this.merging.has(key)) return;
    this.merging.add(key);
    setImmediate(() => {
      this.enqueue(key, async () => {
        this.merging.delete(key);
        if (this.awaited.has(key) || (await this.wasAborted(key, work))) this.merge(key, work);
      }).catch((error: unknown) => this.onError(error, key));
    });
  }

  get busy(): boolean {
    return this.tails.size > 0 || this.merging.size > 0;
  }

  private enqueue(key: string, work: () => Promise<void>): Promise<void> {
    const done = (this.tails.get(key) ?? Promise.resolve()).then(work);
    const release = (): void => {
      if (this.tails.get(key) === tail) this.tails.delete(key);
    };
    const tail = done.then(release, release);
    this.tails.set(key, tail);
    return done;
  }

  private async wasAborted(
    key: string,
    work: (signal: AbortSignal) => Promise<void>,
  ): Promise<boolean> {
    const controller = new AbortController();
    this.yielding.set(key, controller);
    try {
      await work(controller.signal);
      return false;
    } catch (error) {
      if (isAbortOf(error, controller.signal)) return true;
      throw error;
    } finally {
      this.yielding.delete(key);
    }
  }

  private countAwaited(key: string, change: number): void {
    const count = (this.awaited.get(key) ?? 0) + change;
    if (count === 0) this.awaited.delete(key);
    else this.awaited.set(key, count);
  }
}

export function isAbortOf(error: unknown, signal: AbortSignal | undefined): boolean {
  return signal?.aborted === true && error === signal.reason;
}

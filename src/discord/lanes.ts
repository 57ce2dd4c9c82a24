import { setImmediate as nextTurn } from 'node:timers/promises';

/** Runs the work for one message in order, so that an old picture never overwrites a newer one. */
export class Lanes {
  private readonly tails = new Map<string, Promise<void>>();
  private readonly merging = new Set<string>();

  constructor(private readonly onError: (error: unknown, key: string) => void) {}

  run(key: string, work: () => Promise<void>): Promise<void> {
    const done = (this.tails.get(key) ?? Promise.resolve()).then(work);
    const release = (): void => {
      if (this.tails.get(key) === tail) this.tails.delete(key);
    };
    const tail = done.then(release, release);
    this.tails.set(key, tail);
    return done;
  }

  /**
   * For work that shows whatever is latest: any number of calls before it starts run it once.
   * It queues a turn late, behind the answer to the click that caused it, which may do its job.
   */
  merge(key: string, work: () => Promise<void>): void {
    if (this.merging.has(key)) return;
    this.merging.add(key);
    setImmediate(() => {
      this.run(key, () => {
        this.merging.delete(key);
        return work();
      }).catch((error: unknown) => this.onError(error, key));
    });
  }

  async drain(): Promise<void> {
    while (this.tails.size > 0 || this.merging.size > 0) {
      await Promise.all([...this.tails.values(), nextTurn()]);
    }
  }
}

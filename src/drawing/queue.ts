import { renderGif } from './gif.js';
import { renderPng } from './renderer.js';
import type { Scene, Still } from './scene.js';

const URGENCIES = ['clicker', 'table', 'panel', 'animation'] as const;
// As many as Node has threads to compress them.
const MOST_AT_ONCE = 4;

/** Whom a picture is for, most urgent first. */
export type Urgency = (typeof URGENCIES)[number];

interface Job {
  readonly since: number;
  run(): Promise<void>;
}

/** Starts one picture at a time, letting the process answer others in between. */
export class PictureQueue {
  private readonly waiting: Record<Urgency, Job[]> = {
    clicker: [],
    table: [],
    panel: [],
    animation: [],
  };
  private scheduled = false;
  private running = 0;

  /** How long the oldest picture has been waiting, in milliseconds. */
  get lag(): number {
    return Math.max(...URGENCIES.map((urgency) => this.lagOf(urgency)));
  }

  lagOf(urgency: Urgency): number {
    const [oldest] = this.waiting[urgency];
    return oldest === undefined ? 0 : performance.now() - oldest.since;
  }

  /** Rejects with the signal's reason if that comes before the picture's turn. */
  draw(scene: () => Scene, urgency: Urgency, signal?: AbortSignal): Promise<Buffer> {
    return this.inTurn(() => renderPng(scene()), urgency, signal);
  }

  /** Each still waits until no other picture does. */
  animate(stills: readonly Still[]): Promise<Buffer> {
    return renderGif(stills, (work) => this.inTurn(async () => work(), 'animation'));
  }

  private inTurn<Value>(
    work: () => Promise<Value>,
    urgency: Urgency,
    signal?: AbortSignal,
  ): Promise<Value> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const jobs = this.waiting[urgency];
      const withdraw = (): void => {
        jobs.splice(jobs.indexOf(job), 1);
        reject(signal?.reason);
      };
      const job = {
        since: performance.now(),
        async run() {
          signal?.removeEventListener('abort', withdraw);
          try {
            resolve(await work());
          } catch (error) {
            reject(error);
          }
        },
      };
      signal?.addEventListener('abort', withdraw);
      jobs.push(job);
      this.schedule();
    });
  }

  private schedule(): void {
    if (this.scheduled || this.running >= MOST_AT_ONCE) return;
    this.scheduled = true;
    setImmediate(async () => {
      this.scheduled = false;
      const job = URGENCIES.map((urgency) => this.waiting[urgency])
        .find((jobs) => jobs.length > 0)
        ?.shift();
      if (job === undefined) return;
      this.running++;
      const done = job.run();
      this.schedule();
      await done;
      this.running--;
      this.schedule();
    });
  }
}

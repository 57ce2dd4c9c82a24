import { renderPng } from './png.js';
import type { Scene } from './scene.js';

const URGENCIES = ['clicker', 'table', 'panel'] as const;

/** Whom a picture is for, most urgent first. */
export type Urgency = (typeof URGENCIES)[number];

interface Job {
  readonly since: number;
  run(): void;
}

/** Draws one picture at a time, letting the process answer others in between. */
export class PictureQueue {
  private readonly waiting: Record<Urgency, Job[]> = { clicker: [], table: [], panel: [] };
  private running = false;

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
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const jobs = this.waiting[urgency];
      const withdraw = (): void => {
        jobs.splice(jobs.indexOf(job), 1);
        reject(signal?.reason);
      };
      const job = {
        since: performance.now(),
        run() {
          signal?.removeEventListener('abort', withdraw);
          try {
            resolve(renderPng(scene()));
          } catch (error) {
            reject(error);
          }
        },
      };
      signal?.addEventListener('abort', withdraw);
      jobs.push(job);
      if (!this.running) this.schedule();
    });
  }

  private schedule(): void {
    this.running = true;
    setImmediate(() => {
      const job = URGENCIES.map((urgency) => this.waiting[urgency])
        .find((jobs) => jobs.length > 0)
        ?.shift();
      this.running = false;
      if (job === undefined) return;
      job.run();
      this.schedule();
    });
  }
}

import { renderPng } from './png.js';
import type { Scene } from './scene.js';

const URGENCIES = ['clicker', 'table', 'panel'] as const;

/** Whom a picture is for, most urgent first. */
export type Urgency = (typeof URGENCIES)[number];

/** Draws one picture at a time, letting the process answer others in between. */
export class PictureQueue {
  private readonly waiting: Record<Urgency, (() => void)[]> = { clicker: [], table: [], panel: [] };
  private running = false;

  draw(scene: () => Scene, urgency: Urgency): Promise<Buffer> {
    return new Promise((resolve, reject) => {
      this.waiting[urgency].push(() => {
        try {
          resolve(renderPng(scene()));
        } catch (error) {
          reject(error);
        }
      });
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
      job();
      this.schedule();
    });
  }
}

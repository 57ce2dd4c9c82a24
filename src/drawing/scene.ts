import type { Context } from './canvas.js';

/** A picture, ready to be drawn. Both layers start from a context in its default state. */
export interface Scene {
  readonly width: number;
  readonly height: number;
  /** What never changes for this `key`. It covers the whole picture with opaque paint. */
  readonly backdrop: { readonly key: string; draw(ctx: Context): void };
  /** Everything else, drawn over the backdrop. docs/performance.md says what keeps it cheap. */
  draw(ctx: Context): void;
}

/** Draws both layers in full. */
export function drawScene(ctx: Context, scene: Scene): void {
  ctx.save();
  scene.backdrop.draw(ctx);
  ctx.restore();
  scene.draw(ctx);
}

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

/** The same picture in fewer pixels. */
export function shrunk(scene: Scene, factor: number): Scene {
  const scaled =
    (draw: Scene['draw']): Scene['draw'] =>
    (ctx) => {
      ctx.save();
      ctx.scale(factor, factor);
      draw(ctx);
      ctx.restore();
    };
  return {
    width: Math.floor(scene.width * factor),
    height: Math.floor(scene.height * factor),
    backdrop: { key: scene.backdrop.key, draw: scaled(scene.backdrop.draw) },
    draw: scaled(scene.draw),
  };
}

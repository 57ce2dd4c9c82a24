import type { Context } from './canvas.js';

/** A picture, ready to be drawn. Both layers start from a context in its default state. */
export interface Scene {
  readonly width: number;
  readonly height: number;
  /** A picture that comes out heavier is compressed again, for about three times the CPU. */
  readonly mostBytes?: number;
  /** What never changes for this `key`. It covers the whole picture with opaque paint. */
  readonly backdrop: { readonly key: string; draw(ctx: Context): void };
  /** Everything else, drawn over the backdrop. docs/reference/performance.md says what keeps it cheap. */
  draw(ctx: Context): void;
}

/** One picture of an animation. They are all of one size. */
export interface Still {
  scene(): Scene;
  readonly milliseconds: number;
}

/** Draws both layers in full. */
export function drawScene(ctx: Context, scene: Scene): void {
  ctx.save();
  scene.backdrop.draw(ctx);
  ctx.restore();
  scene.draw(ctx);
}

// Scenes are laid out 1,200 wide and sent 900 wide: more than Discord shows, in a quarter fewer bytes.
const SCALE = 0.75;

/** A pixel of the picture as sent, in a scene's units. */
export const PIXEL = 1 / SCALE;

/** The nearest whole pixel. There edges are sharp, and a shape has one stencil wherever it stands. */
export function snap(length: number): number {
  return Math.round(length * SCALE) * PIXEL;
}

/** The scene at the size at which it is sent. */
export function asSent(scene: Scene): Scene {
  const scaled = (layer: Pick<Scene, 'draw'>) => (ctx: Context) => {
    ctx.scale(SCALE, SCALE);
    layer.draw(ctx);
  };
  return {
    ...scene,
    width: Math.floor(scene.width * SCALE),
    height: Math.floor(scene.height * SCALE),
    backdrop: { key: scene.backdrop.key, draw: scaled(scene.backdrop) },
    draw: scaled(scene),
  };
}

/** One scene over another of the same width. */
export function stacked(upper: Scene, lower: Scene): Scene {
  const both = (first: Pick<Scene, 'draw'>, second: Pick<Scene, 'draw'>) => (ctx: Context) => {
    ctx.save();
    first.draw(ctx);
    ctx.restore();
    ctx.translate(0, Math.floor(upper.height * SCALE) * PIXEL);
    second.draw(ctx);
  };
  return {
    width: upper.width,
    height: Math.floor(upper.height * SCALE) * PIXEL + lower.height,
    backdrop: {
      key: `${upper.backdrop.key} over ${lower.backdrop.key}`,
      draw: both(upper.backdrop, lower.backdrop),
    },
    draw: both(upper, lower),
  };
}

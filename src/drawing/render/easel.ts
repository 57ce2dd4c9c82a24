import type { Canvas, CanvasContext, Library, TextSize } from '../canvas.js';
import { Cache, MEGABYTE } from './cache.js';
import type { Rect, Size } from './geometry.js';
import { type Mark, paintMark } from './mark.js';
import { readPixels } from './pixels.js';

// A taller mark is painted in strips.
const STRIP_HEIGHT = 256;
// So that pictures of many widths share a canvas.
const WIDTH_STEP = 1280;

export interface Measured extends TextSize {
  /** Shared only by the same text in the same font. */
  readonly id: number;
}

/** All that is asked of a canvas library. */
export class Easel {
  private readonly canvases = new Cache<{ ctx: CanvasContext; bytes: number }>(
    4 * MEGABYTE,
    ({ bytes }) => bytes,
  );
  private readonly texts = new Cache<Measured>(3 * MEGABYTE);
  private readonly styles = new Cache<number>(MEGABYTE / 4);
  private readonly ruler: CanvasContext;
  private lastId = 0;

  constructor(private readonly library: Library) {
    this.ruler = library.createCanvas(1, 1).getContext('2d');
  }

  measure(font: string, text: string): Measured {
    return this.texts.obtain(`${font}|${text}`, () => {
      this.ruler.font = font;
      const size = this.ruler.measureText(text);
      return {
        id: ++this.lastId,
        width: size.width,
        actualBoundingBoxLeft: size.actualBoundingBoxLeft,
        actualBoundingBoxRight: size.actualBoundingBoxRight,
        actualBoundingBoxAscent: size.actualBoundingBoxAscent,
        actualBoundingBoxDescent: size.actualBoundingBoxDescent,
      };
    });
  }

  /** A CSS color as a pixel, with its alpha. */
  pixelOf(style: string): number {
    return this.styles.obtain(style, () => {
      const dot = { left: 0, top: 0, width: 1, height: 1 };
      return this.paint(dot, (ctx) => {
        ctx.fillStyle = style;
        ctx.fillRect(0, 0, 1, 1);
      })[0] as number;
    });
  }

  /** The pixels of a mark alone, in strips from the top of its bounds. */
  *strips(mark: Mark, { left, top, width, height }: Rect): Generator<Int32Array> {
    for (let down = 0; down < height; down += STRIP_HEIGHT) {
      const strip = { width, height: Math.min(STRIP_HEIGHT, height - down) };
      yield this.paint(strip, (ctx) => paintMark(ctx, mark, left, top + down));
    }
  }

  withFresh<T>({ width, height }: Size, use: (canvas: Canvas) => T): T {
    const canvas = this.library.createCanvas(width, height);
    try {
      return use(canvas);
    } finally {
      // Frees its megabytes now, rather than at some later garbage collection.
      canvas.width = 1;
    }
  }

  private paint({ width, height }: Size, draw: (ctx: CanvasContext) => void): Int32Array {
    const room = Math.ceil(width / WIDTH_STEP) * WIDTH_STEP;
    const { ctx } = this.canvases.obtain(room, () => ({
      ctx: this.library.createCanvas(room, STRIP_HEIGHT).getContext('2d'),
      bytes: 4 * room * STRIP_HEIGHT,
    }));
    ctx.clearRect(0, 0, width, height);
    ctx.save();
    try {
      // Skia smooths a curve by where it is cut off, which must be where the picture ends.
      ctx.beginPath();
      ctx.rect(0, 0, width, height);
      ctx.clip();
      draw(ctx);
    } finally {
      ctx.restore();
    }
    return readPixels(ctx, { left: 0, top: 0, width, height });
  }
}

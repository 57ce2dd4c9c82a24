import type { Canvas, CanvasContext, Context, Library, TextSize } from '../canvas.js';
import { Cache, MEGABYTE } from './cache.js';

// So that pictures of many heights share a few canvases.
const HEIGHT_STEP = 512;

interface Size {
  readonly width: number;
  readonly height: number;
}

/** Hands out the canvases of one library. */
export class Easel {
  private readonly canvases = new Cache<{ ctx: CanvasContext; bytes: number }>(
    20 * MEGABYTE,
    ({ bytes }) => bytes,
  );
  private readonly textSizes = new Cache<TextSize>(MEGABYTE);
  private readonly ruler: Context;

  constructor(private readonly library: Library) {
    this.ruler = library.createCanvas(1, 1).getContext('2d');
  }

  readonly measure = (font: string, text: string): TextSize =>
    this.textSizes.obtain(`${font}|${text}`, () => {
      this.ruler.save();
      this.ruler.font = font;
      const size = this.ruler.measureText(text);
      this.ruler.restore();
      return size;
    });

  /** Holds whatever pixels its last user left, and must be left in its default state. */
  shared(size: Size): CanvasContext {
    const { width } = size;
    const height = Math.ceil(size.height / HEIGHT_STEP) * HEIGHT_STEP;
    return this.canvases.obtain(`${width}x${height}`, () => ({
      ctx: this.library.createCanvas(width, height).getContext('2d'),
      bytes: 4 * width * height,
    })).ctx;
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
}

import { LRUCache } from 'lru-cache';
import { cached } from '../../engine/cache.js';
import type { CanvasContext, Library, TextSize } from '../canvas.js';
import { Hash } from './hash.js';

/** A pixel as a canvas holds it, less its alpha, is a color: 0xBBGGRR. */
export const COLOR_BITS = 0xffffff;

export interface Measured extends TextSize {
  /** Of the text and its font. It outlasts this measurement, and so do the stencils kept under it. */
  readonly id: number;
}

/** Asks the canvas library how large a text is, and what a CSS color means. */
export class Measurer {
  private readonly texts = new LRUCache<string, Measured>({ max: 8000 });
  private readonly styles = new LRUCache<string, number>({ max: 500 });
  private readonly ctx: CanvasContext;

  constructor(library: Library) {
    this.ctx = library.createCanvas(1, 1).getContext('2d');
  }

  measure(font: string, text: string): Measured {
    return cached(this.texts, `${font}|${text}`, () => {
      this.ctx.font = font;
      const size = this.ctx.measureText(text);
      return {
        id: new Hash().addValue(font).addValue(text).value,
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
    return cached(this.styles, style, () => {
      const { ctx } = this;
      ctx.clearRect(0, 0, 1, 1);
      ctx.fillStyle = style;
      ctx.fillRect(0, 0, 1, 1);
      return Buffer.from(ctx.getImageData(0, 0, 1, 1).data).readInt32LE();
    });
  }
}

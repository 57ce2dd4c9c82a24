import { type CanvasContext, createCanvas } from '../../src/drawing/canvas.js';

export function blankContext(width: number, height: number): CanvasContext {
  return createCanvas(width, height).getContext('2d');
}

/** One number per pixel, row by row; 0 where nothing is drawn. */
export function pixelsOf(ctx: CanvasContext, width: number, height: number): Uint32Array {
  return new Uint32Array(new Uint8Array(ctx.getImageData(0, 0, width, height).data).buffer);
}

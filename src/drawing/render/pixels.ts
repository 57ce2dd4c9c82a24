import type { CanvasContext } from '../canvas.js';
import type { Rect } from './geometry.js';

/** A pixel as a canvas holds it, less its alpha, is a color: 0xBBGGRR. */
export const COLOR_BITS = 0xffffff;

export function readPixels(ctx: CanvasContext, { left, top, width, height }: Rect): Int32Array {
  const { data } = ctx.getImageData(left, top, width, height);
  return new Int32Array(data.buffer, data.byteOffset, data.length / 4);
}

/** Where the run of equal pixels from `start` ends, at `limit` at the latest. */
export function runEnd(pixels: Int32Array, start: number, limit: number): number {
  const pixel = pixels[start];
  let end = start + 1;
  while (end < limit && pixels[end] === pixel) end++;
  return end;
}

/** Whether a run is part of a patch of color, where an error would show, or only of an edge. */
export function isFlat(pixels: Int32Array, width: number, start: number, end: number): boolean {
  if (end - start < 3) return false;
  for (let at = start; at < end; at++) {
    if (at >= width && pixels[at - width] === pixels[at]) return true;
    if (at + width < pixels.length && pixels[at + width] === pixels[at]) return true;
  }
  return false;
}

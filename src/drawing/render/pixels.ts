import type { CanvasContext } from '../canvas.js';

/** A pixel as a canvas holds it, less its alpha, is a color: 0xBBGGRR. */
export const COLOR_BITS = 0xffffff;

export interface Rect {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export function wordsOf({ data }: { readonly data: Uint8ClampedArray }): Int32Array {
  return new Int32Array(data.buffer, data.byteOffset, data.length / 4);
}

export function readPixels(ctx: CanvasContext, { left, top, width, height }: Rect): Int32Array {
  return wordsOf(ctx.getImageData(left, top, width, height));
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
  const middle = (start + end) >> 1;
  return (
    (middle >= width && pixels[middle - width] === pixels[middle]) ||
    (middle + width < pixels.length && pixels[middle + width] === pixels[middle])
  );
}

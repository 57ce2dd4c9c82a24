import type { Size } from './geometry.js';

/**
 * The pixels of the picture being made, a palette index each. Pictures are made one at a time, so
 * they all use it; what none reaches is never resident.
 *
 * V8 runs a loop twice as fast over a typed array that is a constant of the loop's own module, so
 * each user makes its own views of it.
 */
export const PAGE_MEMORY = new ArrayBuffer(8 * 2 ** 20);
export const WIDEST_PAGE = 4000;

/** How far apart rows lie: whole words of eight bytes. */
export function strideOf(width: number): number {
  return (width + 7) & ~7;
}

/** The memory begins with a spare row, for the first to be compared with. */
export function startOfRow(row: number, width: number): number {
  return (row + 1) * strideOf(width);
}

export function fitsPage({ width, height }: Size): boolean {
  return width <= WIDEST_PAGE && startOfRow(height, width) <= PAGE_MEMORY.byteLength;
}

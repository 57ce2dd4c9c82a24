import { PIXEL, snap } from '../../../drawing/scene.js';
import type { Point } from '../../../drawing/shapes.js';
import { DIRECTIONS, type Direction, type Hex } from '../rules/course/hex.js';

// Sizes are in pixels. A phone shows a third of them, so no text that matters is under 24.
export const WIDTH = 1200;
export const MARGIN = 28;
export const HEADER_HEIGHT = 100;

const MAP_HEIGHT = { usual: 1000, most: 1280 };
const READABLE_STEP = 56;
const LARGEST_STEP = 104;
const ROW_PITCH = Math.sqrt(3) / 2;
/** In steps, around the outermost centers: room for a ball that flies out of bounds. */
const BORDER = 1.1;

/** Where hexes fall on a picture. */
export interface Grid {
  /** From one hex's center to the next. */
  readonly step: number;
  at(hex: Hex): Point;
}

export interface Frame extends Grid {
  readonly bottom: number;
}

/** With a step of an even number of pixels, centers fall on whole pixels, where a piece looks the same on every hex. */
export function gridAt([x, y]: Point, step: number): Grid {
  const pitch = snap(ROW_PITCH * step);
  return { step, at: ({ q, r }) => [x + (q + r / 2) * step, y + r * pitch] };
}

/** The largest grid that shows these hexes under the header, with north up. */
export function frameAround(hexes: readonly Hex[]): Frame {
  const across = extent(hexes.map(({ q, r }) => q + r / 2));
  const rows = extent(hexes.map(({ r }) => r));
  const down = extent(hexes.map(({ r }) => r * ROW_PITCH));
  // Discord shrinks a tall picture, so the map only grows when its hexes would be too small.
  const room = Math.min(MAP_HEIGHT.most, Math.max(MAP_HEIGHT.usual, READABLE_STEP * down.length));
  const largest = Math.min(LARGEST_STEP, WIDTH / across.length, room / down.length);
  const step = 2 * PIXEL * Math.floor(largest / (2 * PIXEL) + 1e-9);
  const pitch = snap(ROW_PITCH * step);
  const height = 4 * Math.round(((rows.length - 2 * BORDER) * pitch + 2 * BORDER * step) / 4);
  const origin: Point = [
    snap(WIDTH / 2 - across.middle * step),
    snap(HEADER_HEIGHT + height / 2 - rows.middle * pitch),
  ];
  return { bottom: HEADER_HEIGHT + height, ...gridAt(origin, step) };
}

export function angleOf(direction: Direction): number {
  return (-DIRECTIONS.indexOf(direction) * Math.PI) / 3;
}

export function bearing(from: Point, to: Point): number {
  return Math.atan2(to[1] - from[1], to[0] - from[0]);
}

export function gap(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

export function moved([x, y]: Point, angle: number, length: number): Point {
  return [x + Math.cos(angle) * length, y + Math.sin(angle) * length];
}

export function between(from: Point, to: Point, share: number): Point {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

function extent(values: readonly number[]): { middle: number; length: number } {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return { middle: (least + most) / 2, length: most - least + 2 * BORDER };
}

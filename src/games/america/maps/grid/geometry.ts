import { itemAt } from '../../../../engine/lists.js';
import type { Outline, Point } from '../shapes.js';

export function distance([x, y]: Point, [toX, toY]: Point): number {
  return Math.sqrt((toX - x) ** 2 + (toY - y) ** 2);
}

export function between([x, y]: Point, [toX, toY]: Point, share: number): Point {
  return [x + (toX - x) * share, y + (toY - y) * share];
}

/** To a tenth of a unit, which is about a pixel. */
export function rounded([x, y]: Point): Point {
  return [Math.round(x * 10) / 10, Math.round(y * 10) / 10];
}

export function distanceToEdge(point: Point, from: Point, to: Point): number {
  const [x, y] = [point[0] - from[0], point[1] - from[1]];
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const along = (x * across + y * down) / (across * across + down * down || 1);
  const share = Math.min(1, Math.max(0, along));
  return Math.sqrt((x - across * share) ** 2 + (y - down * share) ** 2);
}

export function centroidOf(shape: readonly Outline[]): Point {
  let [x, y, weight] = [0, 0, 0];
  for (const outline of shape) {
    for (const [index, from] of outline.entries()) {
      const to = itemAt(outline, (index + 1) % outline.length);
      const cross = from[0] * to[1] - to[0] * from[1];
      x += (from[0] + to[0]) * cross;
      y += (from[1] + to[1]) * cross;
      weight += 3 * cross;
    }
  }
  return [x / (weight || 1), y / (weight || 1)];
}

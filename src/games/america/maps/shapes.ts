import { itemAt, range } from '../../../engine/lists.js';

/** Every map is this many grid units across. */
export const MAP_WIDTH = 100;

export type Point = readonly [x: number, y: number];
/** The corners of one piece of land, on whole grid units. */
export type Outline = readonly Point[];

export function parseOutline(text: string): Outline {
  return text.split(' ').map((corner): Point => {
    const numbers = corner.split(',').map(Number);
    return [itemAt(numbers, 0), itemAt(numbers, 1)];
  });
}

/**
 * A shape's edges, cut at every grid point that they pass through. Two shapes share an edge
 * exactly when they have a step in common, wherever each of them has put its corners.
 */
export function edgeSteps(shape: readonly Outline[]): Set<string> {
  return new Set(
    shape.flatMap((outline) =>
      outline.flatMap((from, n) => stepsBetween(from, itemAt(outline, (n + 1) % outline.length))),
    ),
  );
}

/** Whether the point lies inside the shape: a ray from it then crosses an odd number of edges. */
export function covers(shape: readonly Outline[], [x, y]: Point): boolean {
  return shape.some((outline) => {
    const crossed = outline.filter(([fromX, fromY], n) => {
      const [toX, toY] = itemAt(outline, (n + 1) % outline.length);
      return fromY > y !== toY > y && x < fromX + ((y - fromY) * (toX - fromX)) / (toY - fromY);
    });
    return crossed.length % 2 === 1;
  });
}

function stepsBetween([x, y]: Point, [toX, toY]: Point): string[] {
  const count = greatestCommonDivisor(Math.abs(toX - x), Math.abs(toY - y));
  const stop = (n: number) => `${x + ((toX - x) / count) * n},${y + ((toY - y) / count) * n}`;
  return range(count).map((n) => [stop(n), stop(n + 1)].sort().join(' '));
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}

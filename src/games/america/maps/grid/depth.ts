import { itemAt } from '../../../../engine/lists.js';
import type { Outline } from '../shapes.js';

/** A rectangle by its center, and how far it reaches to each side. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly across: number;
  readonly down: number;
}

/** Four numbers an edge. An import reads them millions of times. */
export function edgesOf(shape: readonly Outline[]): Float64Array {
  return Float64Array.from(
    shape.flatMap((outline) =>
      outline.flatMap((from, index) => [...from, ...itemAt(outline, (index + 1) % outline.length)]),
    ),
  );
}

/** How far inside the edges the whole box lies, or below 0 about how far it sticks out. */
export function depthOf(edges: Float64Array, { x, y, across, down }: Box): number {
  let depth = Infinity;
  let isInside = false;
  for (let at = 0; at < edges.length; at += 4) {
    const fromX = (edges[at] ?? 0) - x;
    const fromY = (edges[at + 1] ?? 0) - y;
    const toX = (edges[at + 2] ?? 0) - x;
    const toY = (edges[at + 3] ?? 0) - y;
    const runX = toX - fromX;
    const runY = toY - fromY;
    if (fromY > 0 !== toY > 0 && fromX - (fromY * runX) / runY > 0) isInside = !isInside;
    // The widest gap along any of the axes that can part a box from an edge.
    const level = Math.max(Math.min(fromX, toX), -Math.max(fromX, toX), 0);
    const upright = Math.max(Math.min(fromY, toY), -Math.max(fromY, toY), 0);
    const apart = gap(level - across, upright - down);
    if (apart >= depth) continue;
    const reach = Math.abs(runY) * across + Math.abs(runX) * down;
    const square =
      (Math.abs(fromX * runY - fromY * runX) - reach) / Math.sqrt(runX ** 2 + runY ** 2 || 1);
    depth = Math.min(depth, Math.max(square, apart));
  }
  return isInside ? depth : -Math.abs(depth) - across - down;
}

function gap(across: number, down: number): number {
  return across > 0 && down > 0 ? Math.sqrt(across ** 2 + down ** 2) : Math.max(across, down);
}

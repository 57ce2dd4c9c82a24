import type { Context } from '../../../drawing/canvas.js';
import { type Point, tracePolygon } from '../../../drawing/shapes.js';
import { itemAt } from '../../../engine/lists.js';
import {
  DIRECTIONS,
  type Direction,
  type Hex,
  hexKey,
  neighbor,
  sameHex,
  turned,
} from '../rules/course/hex.js';
import { between, type Grid } from './frame.js';

/** Starts a path of separate hexes, each shrunk to `share` of its size. */
export function traceHexes(ctx: Context, grid: Grid, hexes: readonly Hex[], share = 1): void {
  ctx.beginPath();
  for (const hex of hexes) {
    tracePolygon(
      ctx,
      DIRECTIONS.map((side) => between(grid.at(hex), corner(grid, hex, side), share)),
    );
  }
}

/** Starts a path around the edge of a group of hexes. */
export function traceOutline(ctx: Context, grid: Grid, hexes: readonly Hex[]): void {
  ctx.beginPath();
  for (const loop of loopsAround(hexes))
    tracePolygon(
      ctx,
      loop.map(({ hex, side }) => corner(grid, hex, side)),
    );
}

/** From a point to a point, by way of two that steer it. */
export type Curve = readonly [from: Point, Point, Point, to: Point];

/**
 * The same edge as loops of a B-spline, which turn a row of hexes into a fairway or a pond. It
 * bulges at each inward corner, but never over a hex that is not `onLand`.
 */
export function curvesAround(
  grid: Grid,
  hexes: readonly Hex[],
  onLand: (hex: Hex) => boolean,
): Curve[][] {
  return loopsAround(hexes).map((loop) => {
    const at = <Item>(items: readonly Item[], index: number): Item =>
      itemAt(items, (index + items.length) % items.length);
    const corners = loop.map(({ hex, side }) => corner(grid, hex, side));
    const knots = loop.map(({ hex, side }, index) => {
      const point = at(corners, index);
      if (!sameHex(at(loop, index + 1).hex, hex) && !onLand(neighbor(hex, side))) return point;
      return between(point, between(at(corners, index - 1), at(corners, index + 1), 1 / 2), 1 / 3);
    });
    return corners.map((from, index) => {
      const to = at(corners, index + 1);
      return [
        at(knots, index),
        between(from, to, 1 / 3),
        between(from, to, 2 / 3),
        at(knots, index + 1),
      ];
    });
  });
}

/** The sides that two of these hexes share, each once. They reach as far as `curvesAround` bulges. */
export function sidesWithin(
  grid: Grid,
  hexes: readonly Hex[],
  onLand: (hex: Hex) => boolean,
): [Point, Point][] {
  const inside = new Set(hexes.map(hexKey));
  const beyond = (hex: Hex): number => (!inside.has(hexKey(hex)) && onLand(hex) ? 1 / 6 : 0);
  return hexes.flatMap((hex) =>
    DIRECTIONS.slice(0, 3)
      .filter((side) => inside.has(hexKey(neighbor(hex, side))))
      .map((side): [Point, Point] => {
        const [from, to] = [corner(grid, hex, turned(side, -1)), corner(grid, hex, side)];
        return [
          between(from, to, -beyond(neighbor(hex, turned(side, -1)))),
          between(to, from, -beyond(neighbor(hex, turned(side, 1)))),
        ];
      }),
  );
}

/** Those that touch, together. */
export function groupsOf(hexes: readonly Hex[]): Hex[][] {
  const left = new Set(hexes.map(hexKey));
  return hexes.flatMap((first) => {
    if (!left.delete(hexKey(first))) return [];
    const group = [first];
    for (const hex of group) {
      group.push(
        ...DIRECTIONS.map((side) => neighbor(hex, side)).filter((next) =>
          left.delete(hexKey(next)),
        ),
      );
    }
    return [group];
  });
}

interface Side {
  readonly hex: Hex;
  readonly side: Direction;
}

/** The sides on the edge of a group of hexes, counter-clockwise. */
function loopsAround(hexes: readonly Hex[]): Side[][] {
  const inside = new Set(hexes.map(hexKey));
  const walked = new Set<string>();
  const loops: Side[][] = [];
  for (const start of hexes) {
    for (let side of DIRECTIONS) {
      if (inside.has(hexKey(neighbor(start, side)))) continue;
      const loop: Side[] = [];
      for (let hex = start; !walked.has(hexKey(hex) + side); ) {
        walked.add(hexKey(hex) + side);
        loop.push({ hex, side });
        const ahead = neighbor(hex, turned(side, 1));
        [hex, side] = inside.has(hexKey(ahead))
          ? [ahead, turned(side, -1)]
          : [hex, turned(side, 1)];
      }
      if (loop.length > 0) loops.push(loop);
    }
  }
  return loops;
}

/** The corner at the counter-clockwise end of a side, midway among the three hexes that meet there. */
function corner(grid: Grid, hex: Hex, side: Direction): Point {
  const beyond = between(
    grid.at(neighbor(hex, side)),
    grid.at(neighbor(hex, turned(side, 1))),
    1 / 2,
  );
  return between(grid.at(hex), beyond, 2 / 3);
}

import type { Context } from '../../../drawing/canvas.js';
import { tracePolygon } from '../../../drawing/paths.js';
import { itemAt } from '../../../engine/lists.js';
import {
  DIRECTIONS,
  type Direction,
  type Hex,
  hexKey,
  neighbor,
  turned,
} from '../rules/course/hex.js';
import { between, type Grid, type Point } from './frame.js';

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

/** Starts a path of the sides of these hexes, each once. */
export function traceSides(ctx: Context, grid: Grid, hexes: readonly Hex[]): void {
  const inside = new Set(hexes.map(hexKey));
  ctx.beginPath();
  for (const hex of hexes) {
    for (const [index, side] of DIRECTIONS.entries()) {
      if (index >= 3 && inside.has(hexKey(neighbor(hex, side)))) continue;
      ctx.moveTo(...corner(grid, hex, turned(side, -1)));
      ctx.lineTo(...corner(grid, hex, side));
    }
  }
}

/** Starts a path around the edge of a group of hexes. */
export function traceOutline(ctx: Context, grid: Grid, hexes: readonly Hex[]): void {
  ctx.beginPath();
  for (const loop of loopsAround(grid, hexes)) tracePolygon(ctx, loop);
}

/** The same edge as a B-spline, which turns a row of hexes into a fairway or a pond. */
export function traceBlob(ctx: Context, grid: Grid, hexes: readonly Hex[]): void {
  ctx.beginPath();
  for (const loop of loopsAround(grid, hexes)) {
    const at = (index: number) => itemAt(loop, (index + loop.length) % loop.length);
    const knot = (index: number) =>
      between(at(index), between(at(index - 1), at(index + 1), 1 / 2), 1 / 3);
    ctx.moveTo(...knot(0));
    for (const [index, from] of loop.entries()) {
      const to = at(index + 1);
      ctx.bezierCurveTo(
        ...between(from, to, 1 / 3),
        ...between(from, to, 2 / 3),
        ...knot(index + 1),
      );
    }
    ctx.closePath();
  }
}

function loopsAround(grid: Grid, hexes: readonly Hex[]): Point[][] {
  const inside = new Set(hexes.map(hexKey));
  const walked = new Set<string>();

  function walk(hex: Hex, side: Direction): Point[] {
    if (inside.has(hexKey(neighbor(hex, side)))) return [];
    const edge = `${hexKey(hex)} ${side}`;
    if (walked.has(edge)) return [];
    walked.add(edge);
    const ahead = neighbor(hex, turned(side, 1));
    const rest = inside.has(hexKey(ahead))
      ? walk(ahead, turned(side, -1))
      : walk(hex, turned(side, 1));
    return [corner(grid, hex, side), ...rest];
  }

  return hexes
    .flatMap((hex) => DIRECTIONS.map((side) => walk(hex, side)))
    .filter((loop) => loop.length > 0);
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

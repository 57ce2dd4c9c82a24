import type { Context } from '../../../drawing/canvas.js';
import { HUES, PALETTE } from '../../../drawing/palette.js';
import type { Point } from '../../../drawing/shapes.js';
import {
  drawCircle,
  drawLine,
  drawPolygon,
  drawScaled,
  drawTile,
  inked,
  paint,
} from '../../../drawing/shapes.js';
import { itemAt, range } from '../../../engine/lists.js';
import type { Hex } from '../rules/course/hex.js';
import { hexKey } from '../rules/course/hex.js';
import { type Patch, TEE, type Terrain } from '../rules/course/hole.js';
import { type Grid, gridAt, moved } from './frame.js';
import type { Curve } from './outlines.js';
import { curvesAround, groupsOf, sidesWithin, traceHexes, traceOutline } from './outlines.js';
import { drawFlag } from './pieces.js';

interface Look {
  readonly fill: string;
  /** For its hexes' edges and its texture. */
  readonly shade: string;
  /** Draws on one hex, 100 wide, around the origin. */
  readonly texture: (ctx: Context, shade: string) => void;
}

export const LOOKS: Readonly<Record<Terrain, Look>> = {
  rough: { fill: '#86bd6c', shade: '#5a9549', texture: drawTufts },
  trees: { fill: '#4f9459', shade: '#336f41', texture: drawPines },
  fairway: { fill: '#c9ec9f', shade: '#8bbd68', texture: drawStripes },
  sand: { fill: '#fbe6a8', shade: '#cfa85a', texture: drawGrains },
  water: { fill: '#8cc6f2', shade: '#5a9fdc', texture: drawWaves },
  tee: { fill: '#c9ec9f', shade: '#8bbd68', texture: drawTee },
  green: { fill: '#c9ec9f', shade: '#8bbd68', texture: drawGreen },
};

/** Terrains that run together into one shape, in the order painted. */
const REGIONS = [['trees'], ['fairway', 'tee', 'green'], ['sand'], ['water']] as const;

const STRIPE = '#bce591';
const GRAIN = 3.4;
const PUTTING_GREEN = '#4fd675';

/** A piece of course, with an edge of ink. */
export function drawTerrain(ctx: Context, grid: Grid, patches: readonly Patch[]): void {
  const all = patches.map(({ hex }) => hex);
  const hexesOf = (...terrains: readonly Terrain[]) =>
    patches.filter(({ terrain }) => terrains.includes(terrain)).map(({ hex }) => hex);
  const land = new Set(all.map(hexKey));
  const onLand = (hex: Hex): boolean => land.has(hexKey(hex));

  traceOutline(ctx, grid, all);
  paint(ctx, { fill: LOOKS.rough.fill });
  drawSides(ctx, grid, sidesWithin(grid, hexesOf('rough'), onLand), LOOKS.rough);
  for (const region of REGIONS) {
    for (const hexes of groupsOf(hexesOf(...region))) {
      drawRegion(ctx, grid, hexes, curvesAround(grid, hexes, onLand), LOOKS[region[0]]);
      drawSides(ctx, grid, sidesWithin(grid, hexes, onLand), LOOKS[region[0]]);
    }
  }
  traceOutline(ctx, grid, all);
  paint(ctx, { line: { color: PALETTE.ink, width: Math.max(3, grid.step / 16) } });
  for (const terrain of ['rough', 'trees', 'sand', 'water', 'tee', 'green'] as const) {
    drawTexture(ctx, grid, hexesOf(terrain), LOOKS[terrain]);
  }
}

/** One hex, as a key to the map. */
export function drawSwatch(ctx: Context, terrain: Terrain, at: Point, width: number): void {
  const grid = gridAt(at, width);
  const look = LOOKS[terrain];
  ctx.save();
  traceHexes(ctx, grid, [TEE]);
  paint(ctx, { fill: look.fill });
  ctx.clip();
  drawTexture(ctx, gridAt(at, terrain === 'green' ? width * 0.72 : width), [TEE], look);
  ctx.restore();
  traceHexes(ctx, grid, [TEE]);
  paint(ctx, { line: { color: PALETTE.ink, width: 3 } });
}

// Every hole's shapes are new, but it has few kinds of curve and side. Drawn one by one, those have
// their stencils already.
function drawRegion(
  ctx: Context,
  grid: Grid,
  hexes: readonly Hex[],
  loops: readonly (readonly Curve[])[],
  look: Look,
): void {
  ctx.beginPath();
  for (const loop of loops) traceCurves(ctx, loop);
  paint(ctx, { fill: look.fill });
  if (look === LOOKS.fairway) {
    ctx.save();
    ctx.clip();
    ctx.beginPath();
    for (const hex of hexes) drawScaled(ctx, grid.at(hex), grid.step, () => traceStripes(ctx));
    paint(ctx, { fill: STRIPE });
    ctx.restore();
  }
  for (const curve of loops.flat()) {
    ctx.beginPath();
    traceCurves(ctx, [curve]);
    paint(ctx, { line: { color: look.shade, width: grid.step / 14 } });
  }
}

function traceCurves(ctx: Context, curves: readonly Curve[]): void {
  ctx.moveTo(...itemAt(curves, 0)[0]);
  for (const [, first, second, to] of curves) ctx.bezierCurveTo(...first, ...second, ...to);
}

function drawSides(ctx: Context, grid: Grid, sides: readonly Point[][], { shade }: Look): void {
  for (const ends of sides) drawLine(ctx, shade, Math.max(2, grid.step / 26), ...ends);
}

function drawTexture(ctx: Context, grid: Grid, hexes: readonly Hex[], look: Look): void {
  for (const hex of hexes) {
    drawScaled(ctx, grid.at(hex), grid.step, () => look.texture(ctx, look.shade));
  }
}

function drawTufts(ctx: Context, shade: string): void {
  ctx.beginPath();
  for (const [x, y] of [
    [-16, -4],
    [16, 22],
  ] as const) {
    for (const lean of [-1, 0, 1]) {
      ctx.moveTo(x + 11 * lean, y - (lean === 0 ? 18 : 12));
      ctx.lineTo(x + 5 * lean, y);
    }
  }
  paint(ctx, { line: { color: shade, width: 4.5 } });
}

// Pointed, like the mark on the dice that they answer to.
function drawPines(ctx: Context): void {
  for (const [x, y, fill] of [
    [15, -10, '#27693c'],
    [-11, 6, HUES.green.deep],
  ] as const) {
    drawLine(ctx, fill, 7, [x, y], [x, y + 30]);
    drawPolygon(ctx, { fill }, [x, y - 32], [x + 17, y - 2], [x - 17, y - 2]);
    drawPolygon(ctx, { fill }, [x, y - 18], [x + 24, y + 21], [x - 24, y + 21]);
  }
}

function drawStripes(ctx: Context): void {
  ctx.beginPath();
  traceStripes(ctx);
  paint(ctx, { fill: STRIPE });
}

// Each row of hexes is half a hex along from the last, so stripes at this pitch run on unbroken.
function traceStripes(ctx: Context): void {
  for (const x of [-37.5, 12.5]) ctx.rect(x, -70, 25, 140);
}

function drawGrains(ctx: Context, shade: string): void {
  ctx.beginPath();
  for (const n of range(9)) {
    const [x, y] = moved([0, 0], n * 2.4, 11.5 * Math.sqrt(n + 0.4));
    ctx.moveTo(x + GRAIN, y);
    ctx.arc(x, y, GRAIN, 0, 2 * Math.PI);
  }
  paint(ctx, { fill: shade });
}

function drawWaves(ctx: Context): void {
  ctx.beginPath();
  for (const [x, y] of [
    [-30, -15],
    [-18, 12],
  ] as const) {
    ctx.moveTo(x, y);
    ctx.quadraticCurveTo(x + 12, y + 14, x + 24, y);
    ctx.quadraticCurveTo(x + 36, y + 14, x + 48, y);
  }
  paint(ctx, { line: { color: PALETTE.white, width: 5 } });
}

function drawTee(ctx: Context): void {
  drawTile(ctx, 0, 0, 68, inked(PALETTE.paper, 5));
  drawPolygon(
    ctx,
    { fill: PALETTE.ink },
    [-19, -21],
    [19, -21],
    [6, -7],
    [4, 16],
    [0, 26],
    [-4, 16],
    [-6, -7],
  );
}

function drawGreen(ctx: Context): void {
  drawCircle(ctx, 0, 0, 52, inked(PALETTE.white, 5));
  drawCircle(ctx, 0, 0, 42, { fill: PUTTING_GREEN });
  ctx.beginPath();
  ctx.ellipse(-6, 18, 16, 9, 0, 0, 2 * Math.PI);
  paint(ctx, { fill: PALETTE.ink });
  drawFlag(ctx, [-6, 18], 88);
}

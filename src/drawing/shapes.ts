import type { Context } from './canvas.js';
import { PALETTE } from './palette.js';

export type Point = readonly [number, number];

export interface Paint {
  readonly fill?: string;
  readonly line?: { readonly color: string; readonly width: number };
}

/** Adds a closed polygon to the current path. */
export function tracePolygon(ctx: Context, corners: readonly Point[]): void {
  for (const [index, corner] of corners.entries())
    ctx[index === 0 ? 'moveTo' : 'lineTo'](...corner);
  ctx.closePath();
}

/** Fills the current path, then outlines it. */
export function paint(ctx: Context, { fill, line }: Paint): void {
  if (fill !== undefined) {
    ctx.fillStyle = fill;
    ctx.fill();
  }
  if (line !== undefined) {
    ctx.strokeStyle = line.color;
    ctx.lineWidth = line.width;
    ctx.lineCap = 'round';
    ctx.lineJoin = 'round';
    ctx.stroke();
  }
}

export function drawCircle(ctx: Context, x: number, y: number, radius: number, style: Paint): void {
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, 2 * Math.PI);
  paint(ctx, style);
}

/** A rounded square around its center. */
export function drawTile(ctx: Context, x: number, y: number, side: number, style: Paint): void {
  drawBox(ctx, { x: x - side / 2, y: y - side / 2, width: side, height: side }, side / 5, style);
}

export function drawCross(ctx: Context, x: number, y: number, reach: number, style: Paint): void {
  ctx.beginPath();
  for (const side of [-reach, reach]) {
    ctx.moveTo(x - side, y - reach);
    ctx.lineTo(x + side, y + reach);
  }
  paint(ctx, style);
}

export function inked(fill: string, width: number): Paint {
  return { fill, line: { color: PALETTE.ink, width } };
}

/** Draws in a space where `at` is the origin and `size` is 100. */
export function drawScaled(ctx: Context, at: Point, size: number, draw: () => void): void {
  ctx.save();
  ctx.translate(...at);
  ctx.scale(size / 100, size / 100);
  draw();
  ctx.restore();
}

export function drawPolygon(ctx: Context, style: Paint, ...corners: Point[]): void {
  ctx.beginPath();
  tracePolygon(ctx, corners);
  paint(ctx, style);
}

export function drawLine(ctx: Context, color: string, width: number, ...points: Point[]): void {
  ctx.beginPath();
  for (const [index, point] of points.entries()) ctx[index === 0 ? 'moveTo' : 'lineTo'](...point);
  paint(ctx, { line: { color, width } });
}

/** A rounded box around its center. */
export function drawRoundedBox(
  ctx: Context,
  [x, y]: Point,
  width: number,
  height: number,
  style: Paint,
): void {
  const box = { x: x - width / 2, y: y - height / 2, width, height };
  drawBox(ctx, box, Math.min(16, height / 3), style);
}

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export function drawBox(ctx: Context, box: Box, radii: number | number[], style: Paint): void {
  ctx.beginPath();
  ctx.roundRect(box.x, box.y, box.width, box.height, radii);
  paint(ctx, style);
}

export function drawRect(
  ctx: Context,
  color: string,
  ...box: [number, number, number, number]
): void {
  ctx.fillStyle = color;
  ctx.fillRect(...box);
}

/** A line with an edge of ink, which shows on any terrain. */
export function drawCasedLine(
  ctx: Context,
  points: readonly Point[],
  color: string,
  width: number,
): void {
  drawLine(ctx, PALETTE.ink, width + 7, ...points);
  drawLine(ctx, color, width, ...points);
}

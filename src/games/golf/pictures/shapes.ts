import type { Context } from '../../../drawing/canvas.js';
import { PALETTE } from '../../../drawing/palette.js';
import { type Paint, paint, tracePolygon } from '../../../drawing/paths.js';
import { drawText } from '../../../drawing/text.js';
import { moved, type Point } from './frame.js';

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

export function drawPolygon(ctx: Context, corners: readonly Point[], style: Paint): void {
  ctx.beginPath();
  tracePolygon(ctx, corners);
  paint(ctx, style);
}

export function drawLine(
  ctx: Context,
  points: readonly Point[],
  color: string,
  width: number,
): void {
  ctx.beginPath();
  for (const [index, point] of points.entries()) {
    if (index === 0) ctx.moveTo(...point);
    else ctx.lineTo(...point);
  }
  paint(ctx, { line: { color, width } });
}

/** A line with an edge of ink, which shows on any terrain. */
export function drawCasedLine(
  ctx: Context,
  points: readonly Point[],
  color: string,
  width: number,
): void {
  drawLine(ctx, points, PALETTE.ink, width + 7);
  drawLine(ctx, points, color, width);
}

export function drawArrowhead(
  ctx: Context,
  tip: Point,
  angle: number,
  length: number,
  style: Paint,
): void {
  // Without the notch, a triangle on a hex grid points three ways at once.
  const back = (spread: number, share: number) => moved(tip, angle + spread, -share * length);
  drawPolygon(ctx, [tip, back(-0.55, 1.3), back(0, 0.85), back(0.55, 1.3)], style);
}

/** A rounded box around its center. */
export function drawRoundedBox(
  ctx: Context,
  [x, y]: Point,
  width: number,
  height: number,
  style: Paint,
): void {
  ctx.beginPath();
  ctx.roundRect(x - width / 2, y - height / 2, width, height, Math.min(16, height / 3));
  paint(ctx, style);
}

/** Heavy type around its center. */
export function drawLabel(
  ctx: Context,
  text: string,
  at: Point,
  size: number,
  color: string = PALETTE.ink,
): void {
  drawText(ctx, text, ...at, { size: Math.round(size), color, weight: 'heavy', align: 'center' });
}

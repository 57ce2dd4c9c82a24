import type { Context } from './canvas.js';

export interface Paint {
  readonly fill?: string;
  readonly line?: { readonly color: string; readonly width: number };
}

/** Adds a closed polygon to the current path. */
export function tracePolygon(ctx: Context, corners: readonly (readonly [number, number])[]): void {
  for (const [index, [x, y]] of corners.entries()) {
    if (index === 0) ctx.moveTo(x, y);
    else ctx.lineTo(x, y);
  }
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
  ctx.beginPath();
  ctx.roundRect(x - side / 2, y - side / 2, side, side, side / 5);
  paint(ctx, style);
}

export function drawCross(ctx: Context, x: number, y: number, reach: number, style: Paint): void {
  ctx.beginPath();
  for (const side of [-reach, reach]) {
    ctx.moveTo(x - side, y - reach);
    ctx.lineTo(x + side, y + reach);
  }
  paint(ctx, style);
}

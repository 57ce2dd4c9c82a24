import type { Context } from './canvas.js';
import { CAP_HEIGHT, FONTS, type Weight } from './fonts.js';
import { PALETTE } from './palette.js';
import { snap } from './scene.js';
import type { Point } from './shapes.js';

export interface TextStyle {
  readonly size: number;
  readonly color: string;
  readonly weight?: Weight;
  readonly align?: 'left' | 'center' | 'right';
}

const SMALLEST_SHARE = 0.7;

/** `y` is the middle of the capitals: the libraries disagree on every baseline but the default. */
export function drawText(ctx: Context, text: string, x: number, y: number, style: TextStyle): void {
  setFont(ctx, style);
  ctx.fillStyle = style.color;
  ctx.textAlign = style.align ?? 'left';
  ctx.fillText(text, snap(x), snap(y + (style.size * CAP_HEIGHT) / 2));
}

export function textWidth(ctx: Context, text: string, style: TextStyle): number {
  setFont(ctx, style);
  return ctx.measureText(text).width;
}

/** Shrinks text that is wider than `width` a little, then cuts it short with an ellipsis. */
export function drawFittedText(
  ctx: Context,
  text: string,
  x: number,
  y: number,
  style: TextStyle & { readonly width: number },
): void {
  const share = Math.min(1, Math.max(SMALLEST_SHARE, style.width / textWidth(ctx, text, style)));
  const shrunk = { ...style, size: Math.floor(style.size * share) };
  let shown = text;
  for (let end = text.length - 1; end > 0 && textWidth(ctx, shown, shrunk) > style.width; end--) {
    shown = `${text.slice(0, end).trimEnd()}…`;
  }
  drawText(ctx, shown, x, y, shrunk);
}

function setFont(ctx: Context, { size, weight = 'bold' }: TextStyle): void {
  ctx.font = `${size}px ${FONTS[weight].family}`;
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

import type { Context } from '../../../drawing/canvas.js';
import { HUES } from '../../../drawing/palette.js';
import { tracePolygon } from '../../../drawing/shapes.js';
import { range } from '../../../engine/lists.js';
import type { Point } from '../maps/shapes.js';
import type { Color, DieColor } from '../rules/dice.js';

/** Each within a radius of about 1, and the same shapes as the emoji on the buttons. */
const SYMBOLS: Readonly<Record<Color, (ctx: Context) => void>> = {
  orange: (ctx) => traceStar(ctx, 4, () => 1.08),
  blue: (ctx) => ctx.arc(0, 0, 0.88, 0, 2 * Math.PI),
  green: (ctx) => ctx.rect(-0.8, -0.8, 1.6, 1.6),
  yellow: (ctx) => traceStar(ctx, 10, (n) => (n % 2 === 0 ? 1.15 : 0.54), 0.08),
  red: (ctx) => traceStar(ctx, 3, () => 1.16, 0.22),
  purple(ctx) {
    ctx.moveTo(0, 0.95);
    ctx.bezierCurveTo(-1.7, -0.2, -0.7, -1.4, 0, -0.5);
    ctx.bezierCurveTo(0.7, -1.4, 1.7, -0.2, 0, 0.95);
  },
};

const RAINBOW = [HUES.red, HUES.yellow, HUES.blue];

/** A region's symbol in `paint`, or the wild's rainbow, which brings its own. */
export function drawSymbol(
  ctx: Context,
  color: DieColor,
  x: number,
  y: number,
  style: { readonly radius: number; readonly paint: string },
): void {
  ctx.save();
  ctx.translate(x, y);
  ctx.scale(style.radius, style.radius);
  if (color === 'wild') {
    drawRainbow(ctx);
  } else {
    ctx.beginPath();
    SYMBOLS[color](ctx);
    ctx.fillStyle = style.paint;
    ctx.fill();
  }
  ctx.restore();
}

function drawRainbow(ctx: Context): void {
  ctx.lineCap = 'butt';
  ctx.lineWidth = 0.32;
  for (const [band, hue] of RAINBOW.entries()) {
    ctx.beginPath();
    ctx.arc(0, 0.6, 1.04 - 0.3 * band, Math.PI, 2 * Math.PI);
    ctx.strokeStyle = hue.strong;
    ctx.stroke();
  }
}

function traceStar(ctx: Context, corners: number, radius: (n: number) => number, drop = 0): void {
  const points = range(corners).map((n): Point => {
    const angle = (2 * Math.PI * n) / corners;
    return [radius(n) * Math.sin(angle), drop - radius(n) * Math.cos(angle)];
  });
  tracePolygon(ctx, points);
}

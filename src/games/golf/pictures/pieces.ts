import type { Context } from '../../../drawing/canvas.js';
import { HUES, PALETTE } from '../../../drawing/palette.js';
import { drawCircle } from '../../../drawing/paths.js';
import type { Seat } from '../../../engine/engine.js';
import { itemAt } from '../../../engine/lists.js';
import type { Point } from './frame.js';
import { drawLabel, drawLine, drawPolygon, drawScaled, inked } from './shapes.js';

// In the order of the round emoji that stand for the balls in messages.
const BALLS = [
  { fill: HUES.blue.strong, number: PALETTE.white },
  { fill: HUES.red.strong, number: PALETTE.white },
  { fill: HUES.yellow.strong, number: PALETTE.ink },
  { fill: HUES.purple.strong, number: PALETTE.white },
  { fill: PALETTE.white, number: PALETTE.ink },
];

export function ballColor(seat: Seat): string {
  return itemAt(BALLS, seat).fill;
}

export function drawBall(ctx: Context, seat: Seat, at: Point, radius: number): void {
  const { fill, number } = itemAt(BALLS, seat);
  drawCircle(ctx, ...at, radius, { fill: PALETTE.ink });
  drawCircle(ctx, ...at, radius - 3, { fill: PALETTE.white });
  drawCircle(ctx, ...at, radius * 0.92 - 4, { fill });
  drawLabel(ctx, String(seat + 1), at, radius * 1.3, number);
}

export function drawCube(ctx: Context, at: Point, size: number): void {
  const [x, y] = [44, 25];
  drawScaled(ctx, at, size, () => {
    drawPolygon(
      ctx,
      [
        [0, 0],
        [-x, -y],
        [0, -2 * y],
        [x, -y],
      ],
      inked(HUES.red.tint, 8),
    );
    drawPolygon(
      ctx,
      [
        [0, 0],
        [-x, -y],
        [-x, y],
        [0, 2 * y],
      ],
      inked(HUES.red.strong, 8),
    );
    drawPolygon(
      ctx,
      [
        [0, 0],
        [x, -y],
        [x, y],
        [0, 2 * y],
      ],
      inked(PALETTE.alarm, 8),
    );
  });
}

/** `foot` is where the pole meets the ground. */
export function drawFlag(ctx: Context, foot: Point, height: number): void {
  drawScaled(ctx, foot, height, () => {
    drawPolygon(
      ctx,
      [
        [0, -100],
        [66, -75],
        [0, -50],
      ],
      inked(HUES.red.strong, 6),
    );
    drawLine(
      ctx,
      [
        [0, 0],
        [0, -102],
      ],
      PALETTE.ink,
      9,
    );
  });
}

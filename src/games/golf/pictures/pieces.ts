import type { Context } from '../../../drawing/canvas.js';
import { HUES, PALETTE } from '../../../drawing/palette.js';
import { piece } from '../../../drawing/record/piece.js';
import type { Point } from '../../../drawing/shapes.js';
import { drawCircle, drawLine, drawPolygon, drawScaled, inked } from '../../../drawing/shapes.js';
import { drawLabel } from '../../../drawing/text.js';
import type { Seat } from '../../../engine/engine.js';
import { itemAt } from '../../../engine/lists.js';
import { type Hex, sameHex } from '../rules/course/hex.js';
import { type Grid, moved } from './frame.js';
import type { Moment } from './moment.js';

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

export const drawBall = piece((ctx, seat: Seat, at: Point, radius: number) => {
  const { fill, number } = itemAt(BALLS, seat);
  drawCircle(ctx, ...at, radius, { fill: PALETTE.ink });
  drawCircle(ctx, ...at, radius - 3, { fill: PALETTE.white });
  drawCircle(ctx, ...at, radius * 0.92 - 4, { fill });
  drawLabel(ctx, String(seat + 1), at, radius * 1.3, number);
});

export function drawCube(ctx: Context, at: Point, size: number): void {
  const [x, y] = [44, 25];
  drawScaled(ctx, at, size, () => {
    drawPolygon(ctx, inked(HUES.red.tint, 8), [0, 0], [-x, -y], [0, -2 * y], [x, -y]);
    drawPolygon(ctx, inked(HUES.red.strong, 8), [0, 0], [-x, -y], [-x, y], [0, 2 * y]);
    drawPolygon(ctx, inked(PALETTE.alarm, 8), [0, 0], [x, -y], [x, y], [0, 2 * y]);
  });
}

/** `foot` is where the pole meets the ground. */
export function drawFlag(ctx: Context, foot: Point, height: number): void {
  drawScaled(ctx, foot, height, () => {
    drawPolygon(ctx, inked(HUES.red.strong, 6), [0, -100], [66, -75], [0, -50]);
    drawLine(ctx, PALETTE.ink, 9, [0, 0], [0, -102]);
  });
}

export interface PlacedBall {
  readonly seat: Seat;
  readonly at: Point;
  readonly radius: number;
}

export function ballRadius({ step }: Grid): number {
  return Math.max(26, step * 0.41);
}

/** Balls that share a hex huddle around its center, so that every number shows. */
export function placeBalls(grid: Grid, moment: Moment): PlacedBall[] {
  const shown = moment.balls.flatMap((_, seat) => {
    const hex = hexOfBall(moment, seat);
    return hex === null ? [] : [{ seat, hex }];
  });
  return shown.map(({ seat, hex }) => {
    const stack = shown.filter((other) => sameHex(other.hex, hex)).map((other) => other.seat);
    const alone = stack.length === 1;
    const radius = ballRadius(grid) * (alone ? 1 : 0.82);
    const reach = alone ? 0 : (0.85 * radius) / Math.sin(Math.PI / stack.length);
    const angle = Math.PI * (1.15 + (2 * stack.indexOf(seat)) / stack.length);
    return { seat, at: moved(grid.at(hex), angle, reach), radius };
  });
}

export function drawBalls(ctx: Context, balls: readonly PlacedBall[], { active }: Moment): void {
  for (const { seat, at, radius } of balls) {
    if (seat === active) drawCircle(ctx, ...at, radius + 9, inked(PALETTE.gold, 3));
  }
  for (const { seat, at, radius } of balls) drawBall(ctx, seat, at, radius);
}

function hexOfBall({ phase, active, balls, hole, story }: Moment, seat: Seat): Hex | null {
  if (seat === active && phase.kind === 'aim') return phase.from;
  if (seat === active && 'at' in phase) return phase.at;
  const justArrived = story?.events.some((event) => event.kind === 'arrive' && event.seat === seat);
  const ball = balls[seat];
  if (ball?.arrived && (justArrived || active === null)) return hole.green;
  return ball?.at ?? null;
}

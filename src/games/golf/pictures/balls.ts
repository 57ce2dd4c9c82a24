import type { Context } from '../../../drawing/canvas.js';
import { PALETTE } from '../../../drawing/palette.js';
import { drawCircle } from '../../../drawing/paths.js';
import type { Seat } from '../../../engine/engine.js';
import { type Hex, sameHex } from '../rules/course/hex.js';
import { type Grid, moved, type Point } from './frame.js';
import type { Moment } from './moment.js';
import { drawBall } from './pieces.js';
import { inked } from './shapes.js';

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

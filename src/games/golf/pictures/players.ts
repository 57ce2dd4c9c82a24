import type { Context } from '../../../drawing/canvas.js';
import { drawableName } from '../../../drawing/names.js';
import { PALETTE } from '../../../drawing/palette.js';
import { drawRect, drawRoundedBox, inked, type Point } from '../../../drawing/shapes.js';
import { drawFittedText, drawText, textWidth } from '../../../drawing/text.js';
import type { Seat } from '../../../engine/engine.js';
import { itemAt } from '../../../engine/lists.js';
import type { Translate } from '../../../locale/translate.js';
import { distance } from '../rules/course/hex.js';
import { WIDTH } from './frame.js';
import type { Moment, Names } from './moment.js';
import { drawBall, drawCube } from './pieces.js';

export const PLAYERS_HEIGHT = 112;

const EDGE = 12;
const WIDEST = 440;

/** Whose ball is which, how far it has to go, and the cubes taken on this hole. */
export function drawPlayers(
  t: Translate,
  ctx: Context,
  top: number,
  moment: Moment,
  names: Names,
): void {
  const { balls, active } = moment;
  const width = Math.min(WIDEST, (WIDTH - 2 * EDGE) / balls.length);
  const y = top + PLAYERS_HEIGHT / 2;
  drawRect(ctx, PALETTE.rule, 0, top - 2, WIDTH, 3);

  for (const [seat, ball] of balls.entries()) {
    const left = WIDTH / 2 + (seat - balls.length / 2) * width;
    if (seat === active) {
      drawRoundedBox(ctx, [left + width / 2, y], width - 4, 92, inked(PALETTE.white, 4));
    }
    drawBall(ctx, seat, [left + 36, y], 26);
    const color = ball === null ? PALETTE.faintInk : PALETTE.ink;
    const name = drawableName(itemAt(names, seat));
    drawFittedText(ctx, name, left + 70, y - 18, {
      size: 34,
      color,
      weight: 'heavy',
      width: width - 82,
    });

    drawStatus(ctx, [left + 70, y + 21], width - 82, statusOf(t, moment, seat), ball?.cubes ?? 0);
  }
}

function drawStatus(ctx: Context, [x, y]: Point, room: number, words: string, cubes: number): void {
  const style = { size: 28, color: PALETTE.slate };
  const count = { size: 30, color: PALETTE.alarm, weight: 'heavy' } as const;
  const forCubes = cubes > 0 ? 38 + textWidth(ctx, String(cubes), count) : 0;
  const width = Math.min(textWidth(ctx, words, style), room - forCubes);
  drawFittedText(ctx, words, x, y, { width, ...style });
  if (cubes === 0) return;
  drawCube(ctx, [x + width + 21, y], 30);
  drawText(ctx, String(cubes), x + width + 38, y, count);
}

function statusOf(t: Translate, { balls, active, phase, hole }: Moment, seat: Seat): string {
  const ball = balls[seat];
  if (!ball) return t('golf-picture-left');
  const at = seat === active && 'at' in phase ? phase.at : ball.at;
  const toGo =
    at && hole.green
      ? t('golf-picture-to-go', { distance: distance(at, hole.green) })
      : t('golf-picture-on-tee');
  const alone = balls.length === 1;
  if (ball.arrived !== null)
    return alone
      ? t('golf-picture-home-in', { shots: ball.shots })
      : t('golf-picture-home', { place: t.ordinal(ball.arrived) });
  return alone && ball.shots > 0
    ? `${toGo} · ${t('golf-picture-played', { shots: ball.shots })}`
    : toGo;
}

import type { Context } from '../../drawing/canvas.js';
import { drawableName } from '../../drawing/names.js';
import { PALETTE } from '../../drawing/palette.js';
import { drawFittedText, drawText } from '../../drawing/text.js';
import { itemAt } from '../../game/lists.js';
import { distance } from '../rules/hex.js';
import type { Hole } from '../rules/hole.js';
import type { Ball } from '../rules/view.js';
import { WIDTH } from './frame.js';
import type { Moment, Names } from './moment.js';
import { drawBall, drawCube } from './pieces.js';
import { drawPlate, inked } from './shapes.js';

export const PLAYERS_HEIGHT = 112;

const EDGE = 12;
const WIDEST = 440;
const ORDINALS = ['1st', '2nd', '3rd', '4th', '5th'];

/** Whose ball is which, how far it has to go, and the cubes taken on this hole. */
export function drawPlayers(ctx: Context, top: number, moment: Moment, names: Names): void {
  const { balls, active } = moment;
  const width = Math.min(WIDEST, (WIDTH - 2 * EDGE) / balls.length);
  const y = top + PLAYERS_HEIGHT / 2;
  ctx.fillStyle = PALETTE.rule;
  ctx.fillRect(0, top - 2, WIDTH, 3);

  for (const [seat, ball] of balls.entries()) {
    const left = WIDTH / 2 + (seat - balls.length / 2) * width;
    if (seat === active) {
      drawPlate(ctx, [left + width / 2, y], width - 4, 92, inked(PALETTE.white, 4));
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

    const cubes = ball?.cubes ?? 0;
    const shots = ball?.shots && balls.length === 1 ? `Shot ${ball.shots}: ` : '';
    const flying = seat === active && 'at' in moment.phase ? moment.phase.at : null;
    const status = ball === null ? 'left' : lieOf({ ...ball, at: flying ?? ball.at }, moment.hole);
    const style = { size: 28, color: PALETTE.slate, width: width - (cubes > 0 ? 136 : 82) };
    drawFittedText(ctx, shots + status, left + 70, y + 21, style);
    if (cubes > 0)
      drawCubeCount(
        ctx,
        Math.min(left + width - 48, left + 140 + 16 * (shots.length + 3)),
        y + 21,
        cubes,
      );
  }
}

function drawCubeCount(ctx: Context, x: number, y: number, cubes: number): void {
  drawCube(ctx, [x, y], 30);
  drawText(ctx, String(cubes), x + 17, y, { size: 30, color: PALETTE.alarm, weight: 'heavy' });
}

function lieOf({ at, arrived }: Ball, { green }: Hole): string {
  if (arrived !== null) return `in ${itemAt(ORDINALS, arrived - 1)}`;
  return at === null || green === null ? 'to tee off' : `${distance(at, green)} to go`;
}

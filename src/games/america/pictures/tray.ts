import type { Context } from '../../../drawing/canvas.js';
import { PALETTE } from '../../../drawing/palette.js';
import { piece } from '../../../drawing/record/piece.js';
import {
  drawCircle,
  drawPolygon,
  drawRect,
  drawTile,
  inked,
  paint,
} from '../../../drawing/shapes.js';
import { drawFittedText, drawLabel } from '../../../drawing/text.js';
import { range } from '../../../engine/lists.js';
import type { Translate } from '../../../locale/translate.js';
import { ROLLS_PER_ROUND, ROUNDS, rollsIn } from '../rules/dice.js';
import { USES_PER_POWER } from '../rules/sheet.js';
import { drawBagDie, drawDie } from './dice.js';
import { MARGIN, SHEET_WIDTH, TRAY_HEIGHT } from './layout.js';
import type { SheetView } from './sheet-view.js';

const MIDDLE = TRAY_HEIGHT / 2;
const TRACK_LEFT = 350;
const POWERS_LEFT = 884;
const STEP = 50;
const FIRST_SLOT = TRACK_LEFT + 125;
const ROUND_ROW = 42;
const PIP_RADIUS = 5.5;
const BAG_ROW = 126;
const USE_STEP = 34;
const FIRST_USE = SHEET_WIDTH - MARGIN - 8 - (USES_PER_POWER - 1) * USE_STEP;

const CAPTION = { size: 28, color: PALETTE.ink };
const TRACK_CAPTION = { ...CAPTION, width: FIRST_SLOT - TRACK_LEFT - 27 };
const POWER_CAPTION = { ...CAPTION, width: FIRST_USE - POWERS_LEFT - 19 };
const INK_LINE = { color: PALETTE.ink, width: 3 };
const FAINT_LINE = { color: PALETTE.darkAsh, width: 3 };

/** The strip under the map, from its own top left corner. */
export function drawTray(t: Translate, ctx: Context, view: SheetView): void {
  drawPowers(
    ctx,
    view.powers.map((power) => ({
      name: t('america-power', { power }),
      usesLeft: view.sheet.powers[power],
    })),
  );
  if (view.verdict !== undefined) {
    drawVerdict(ctx, view.verdict, view.gaveUp ? PALETTE.rule : PALETTE.gold);
    return;
  }
  for (const [index, die] of view.dice.entries()) drawDie(ctx, die, 92 + index * 148, MIDDLE);
  drawTrack(ctx, view.roll, view.map.rounds, t('america-picture-round'), t('america-picture-bag'));
  for (const [index, color] of view.bag.entries()) {
    drawBagDie(ctx, color, FIRST_SLOT + index * STEP, BAG_ROW);
  }
}

function drawDivider(ctx: Context, before: number): void {
  drawRect(ctx, PALETTE.rule, before - 20, 20, 3, TRAY_HEIGHT - 40);
}

const drawTrack = piece(
  (ctx, roll: number, rounds: number, roundCaption: string, bagCaption: string) => {
    drawDivider(ctx, TRACK_LEFT);
    drawFittedText(ctx, bagCaption, TRACK_LEFT, BAG_ROW, TRACK_CAPTION);
    drawFittedText(ctx, roundCaption, TRACK_LEFT, ROUND_ROW, TRACK_CAPTION);
    const current = Math.floor((roll - 1) / ROLLS_PER_ROUND);
    const step = Math.min(STEP, (STEP * (ROUNDS - 1)) / (rounds - 1));
    for (const round of range(rounds)) {
      const x = FIRST_SLOT + round * step;
      const now = round === current;
      const fill = now ? PALETTE.ink : round < current ? PALETTE.rule : PALETTE.white;
      drawTile(ctx, x, ROUND_ROW, step - 6, { fill, line: now ? INK_LINE : FAINT_LINE });
      drawLabel(
        ctx,
        String(round + 1),
        [x, ROUND_ROW],
        ((now ? 36 : 28) * step) / STEP,
        now ? PALETTE.white : PALETTE.faintInk,
      );
    }
    drawPips(ctx, step, 0, roll, PALETTE.ink);
    drawPips(ctx, step, roll, rollsIn({ rounds }), PALETTE.rule);
  },
);

/** One for each roll, under its round. */
function drawPips(ctx: Context, step: number, from: number, to: number, fill: string): void {
  ctx.beginPath();
  for (let roll = from; roll < to; roll++) {
    const x =
      FIRST_SLOT +
      Math.floor(roll / ROLLS_PER_ROUND) * step +
      ((roll % ROLLS_PER_ROUND) - 1) * 0.28 * step;
    ctx.moveTo(x + PIP_RADIUS, ROUND_ROW + 37);
    ctx.arc(x, ROUND_ROW + 37, PIP_RADIUS, 0, 2 * Math.PI);
  }
  paint(ctx, { fill });
}

const drawPowers = piece((ctx, powers: readonly { name: string; usesLeft: number }[]) => {
  drawDivider(ctx, POWERS_LEFT);
  for (const [index, { name, usesLeft }] of powers.entries()) {
    const y = MIDDLE + (index - (powers.length - 1) / 2) * 46;
    drawFittedText(ctx, name, POWERS_LEFT, y, POWER_CAPTION);
    for (const use of range(USES_PER_POWER)) {
      const x = FIRST_USE + use * USE_STEP;
      const left = use < usesLeft;
      drawCircle(ctx, x, y, 13, left ? { fill: PALETTE.ink } : { line: FAINT_LINE });
    }
  }
});

function drawVerdict(ctx: Context, verdict: string, color: string): void {
  const [left, right] = [MARGIN, POWERS_LEFT - 20 - MARGIN];
  const [top, bottom] = [MIDDLE - 54, MIDDLE + 54];
  const notch = 36;
  drawPolygon(
    ctx,
    inked(color, 4),
    [left, top],
    [right, top],
    [right - notch, MIDDLE],
    [right, bottom],
    [left, bottom],
    [left + notch, MIDDLE],
  );
  drawFittedText(ctx, verdict, (left + right) / 2, MIDDLE, {
    size: 72,
    color: PALETTE.ink,
    weight: 'heavy',
    align: 'center',
    width: right - left - 4 * notch,
  });
}

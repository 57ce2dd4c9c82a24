import type { Context } from '../../../drawing/canvas.js';
import { PALETTE } from '../../../drawing/palette.js';
import type { Scene } from '../../../drawing/scene.js';
import { stacked } from '../../../drawing/scene.js';
import type { Point } from '../../../drawing/shapes.js';
import { drawCross, drawRect, drawRoundedBox, drawScaled, inked } from '../../../drawing/shapes.js';
import { drawFittedText, drawLabel, drawText } from '../../../drawing/text.js';
import type { Translate } from '../../../locale/translate.js';
import type { Die } from '../rules/dice.js';
import { ROLLS_PER_ROUND } from '../rules/dice.js';
import type { GameMap } from '../rules/map.js';
import { drawDie } from './dice.js';
import { SHEET_WIDTH } from './layout.js';
import type { SmallSheet } from './small-sheets.js';
import { smallSheetsScene } from './small-sheets.js';

/** All that the picture of a table shows. */
export interface TableView {
  readonly map: GameMap;
  /** Counted from 1. */
  readonly roll: number;
  /** None once the game is over. */
  readonly dice: readonly Die[];
  /** Best first, with drawable names. Those who gave up have no place. */
  readonly standings: readonly { name: string; place: number | null; score: number }[];
  readonly sheets: readonly SmallSheet[];
}

const HEIGHT = 280;
const STANDINGS_LEFT = 392;
const COLUMN_WIDTH = 400;
const ROWS_SHOWN = 4;
const ROW_HEIGHT = 62;
const LABEL = { color: PALETTE.ink, weight: 'heavy', align: 'center' } as const;

/** The dice and the standings, over the leading sheets. */
export function tableScene(t: Translate, view: TableView): Scene {
  const top: Scene = {
    width: SHEET_WIDTH,
    height: HEIGHT,
    backdrop: {
      key: 'america:table',
      draw(ctx) {
        drawRect(ctx, PALETTE.paper, 0, 0, SHEET_WIDTH, HEIGHT);
        drawRect(ctx, PALETTE.rule, STANDINGS_LEFT - 8, 24, 4, HEIGHT - 48);
      },
    },
    draw(ctx) {
      if (view.dice.length > 0) drawRoll(t, ctx, view);
      else drawWinners(t, ctx, view);
      drawStandings(t, ctx, view);
    },
  };
  return stacked(top, smallSheetsScene(view.map, view.sheets));
}

function drawRoll(t: Translate, ctx: Context, { dice, roll, map }: TableView): void {
  for (const [index, die] of dice.entries())
    drawScaled(ctx, [104 + index * 176, 108], 140, () =>
      drawDie(ctx, { die, state: 'open' }, 0, 0),
    );
  const round = t('america-picture-round-of', {
    round: Math.ceil(roll / ROLLS_PER_ROUND),
    rounds: map.rounds,
  });
  drawFittedText(ctx, round, 192, 234, { ...LABEL, size: 44, width: 350 });
}

function drawWinners(t: Translate, ctx: Context, { standings }: TableView): void {
  const [winner, ...others] = standings.filter(({ place }) => place === 1);
  const alone = winner !== undefined && others.length === 0;
  drawRoundedBox(ctx, [192, HEIGHT / 2], 332, 200, inked(winner ? PALETTE.gold : PALETTE.rule, 4));
  const heading = alone
    ? t('america-picture-place', { place: t.ordinal(1) })
    : t('america-picture-final');
  const name = alone
    ? winner.name
    : t(winner ? 'america-picture-tie' : 'america-picture-no-winner');
  drawFittedText(ctx, heading, 192, 98, { ...LABEL, size: 40, width: 300 });
  drawFittedText(ctx, name, 192, 168, { ...LABEL, size: 64, width: 300 });
}

function drawStandings(t: Translate, ctx: Context, { standings }: TableView): void {
  const room = 2 * ROWS_SHOWN;
  const shown = standings.length > room ? standings.slice(0, room - 1) : standings;
  const width = standings.length > ROWS_SHOWN ? COLUMN_WIDTH : 2 * COLUMN_WIDTH;
  const rows = Math.min(ROWS_SHOWN, Math.ceil(standings.length / (width > COLUMN_WIDTH ? 1 : 2)));
  const placeOf = (index: number): Point => [
    STANDINGS_LEFT + Math.floor(index / rows) * width,
    HEIGHT / 2 + ((index % rows) - (rows - 1) / 2) * ROW_HEIGHT,
  ];
  const heavy = { size: 42, color: PALETTE.ink, weight: 'heavy' } as const;
  for (const [index, { name, place, score }] of shown.entries()) {
    const [x, y] = placeOf(index);
    drawLabel(ctx, place === null ? '–' : String(place), [x + 34, y], 38, PALETTE.faintInk);
    drawFittedText(ctx, name, x + 68, y, { ...heavy, width: width - 188 });
    drawCross(ctx, x + width - 96, y, 10, { line: { color: PALETTE.alarm, width: 6 } });
    drawText(ctx, String(score), x + width - 74, y, heavy);
  }
  if (shown.length === standings.length) return;
  const [x, y] = placeOf(shown.length);
  const rest = t('america-picture-more', { count: standings.length - shown.length });
  drawFittedText(ctx, rest, x + 68, y, { size: 38, color: PALETTE.faintInk, width: width - 84 });
}

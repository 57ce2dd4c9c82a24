import type { Context } from '../../../drawing/canvas.js';
import { HUES, PALETTE } from '../../../drawing/palette.js';
import type { Scene } from '../../../drawing/scene.js';
import { drawCircle, drawLine, drawPolygon, drawRect } from '../../../drawing/shapes.js';
import { drawFittedText, drawLabel, drawText } from '../../../drawing/text.js';
import { itemAt, range } from '../../../engine/lists.js';
import type { Translate } from '../../../locale/translate.js';
import type { Point } from '../maps/shapes.js';
import { ROLLS_PER_ROUND, rollsIn } from '../rules/dice.js';
import { drawHeader } from './header.js';
import { HEADER_HEIGHT, MARGIN, SHEET_WIDTH } from './layout.js';
import type { SheetView } from './sheet-view.js';

export interface ReviewChart extends Pick<SheetView, 'player' | 'sheet'> {
  /** Expected final crosses before the first roll, and after each. */
  readonly expected: readonly number[];
  /** The same with the cost of the player's choices taken out. */
  readonly luck: readonly number[];
  /** The costliest rolls, worst first. */
  readonly marked: readonly number[];
  readonly rounds: number;
  /** Start, luck, choices, and the expert's score on these dice. */
  readonly figures: readonly [string, string, string, string];
}

const HEIGHT = 1000;
const PLOT = { left: 96, right: SHEET_WIDTH - 56, top: 270, bottom: 730 };
const TRAY_TOP = 820;
const KEY_ROW = 212;
const FIGURES = [
  { name: 'america-chart-start', color: PALETTE.ink, width: 250 },
  { name: 'america-chart-luck', color: HUES.blue.strong, width: 260 },
  { name: 'america-chart-choices', color: PALETTE.alarm, width: 240 },
  { name: 'america-chart-expert', color: PALETTE.ink, width: 320 },
] as const;
const SMALL = { size: 34, color: PALETTE.faintInk };
const OWN_WIDTH = 9;

export function reviewScene(t: Translate, chart: ReviewChart): Scene {
  return {
    width: SHEET_WIDTH,
    height: HEIGHT,
    backdrop: { key: `america:review:${chart.rounds}`, draw: (ctx) => drawPage(ctx, chart.rounds) },
    draw(ctx) {
      drawHeader(t, ctx, chart);
      drawWords(t, ctx, chart.rounds);
      drawLines(ctx, chart);
      for (const [index, { color }] of FIGURES.entries()) {
        drawLabel(ctx, itemAt(chart.figures, index), [columnOf(index), TRAY_TOP + 114], 76, color);
      }
    },
  };
}

function drawPage(ctx: Context, rounds: number): void {
  drawRect(ctx, PALETTE.sea, 0, 0, SHEET_WIDTH, TRAY_TOP);
  drawRect(ctx, PALETTE.paper, 0, TRAY_TOP, SHEET_WIDTH, HEIGHT - TRAY_TOP);
  drawRect(ctx, PALETTE.ink, 0, 0, SHEET_WIDTH, HEADER_HEIGHT);
  drawRect(ctx, PALETTE.ink, 0, TRAY_TOP, SHEET_WIDTH, 4);
  drawKey(ctx, KEY_ROW);

  for (const round of range(rounds)) {
    const [left, right] = [
      xOf(round * ROLLS_PER_ROUND, rounds),
      xOf((round + 1) * ROLLS_PER_ROUND, rounds),
    ];
    drawRect(
      ctx,
      round % 2 === 0 ? PALETTE.white : PALETTE.paper,
      left,
      PLOT.top,
      right - left,
      PLOT.bottom - PLOT.top,
    );
    if (round > 0)
      drawText(ctx, `${round + 1}`, (left + right) / 2, PLOT.bottom + 42, {
        ...SMALL,
        align: 'center',
      });
  }
}

function drawKey(ctx: Context, y: number): void {
  drawLine(ctx, PALETTE.ink, OWN_WIDTH, [MARGIN + 4, y], [MARGIN + 60, y]);
  for (const step of range(3)) drawLuck(ctx, [356 + 24 * step, y]);
  drawRect(ctx, HUES.red.tint, 672, y - 18, 60, 36);
}

function drawWords(t: Translate, ctx: Context, rounds: number): void {
  const ink = { size: 34, color: PALETTE.ink };
  const right = SHEET_WIDTH - MARGIN;
  drawFittedText(ctx, t('america-chart-title'), MARGIN, 146, {
    ...ink,
    size: 46,
    weight: 'heavy',
    width: right - MARGIN,
  });
  drawFittedText(ctx, t('america-chart-own'), MARGIN + 80, KEY_ROW, { ...ink, width: 224 });
  drawFittedText(ctx, t('america-chart-luck-alone'), 430, KEY_ROW, { ...ink, width: 224 });
  drawFittedText(ctx, t('america-chart-cost'), 750, KEY_ROW, { ...ink, width: right - 750 });
  const firstRound = (xOf(0, rounds) + xOf(ROLLS_PER_ROUND, rounds)) / 2;
  drawFittedText(ctx, t('america-chart-first-round'), firstRound, PLOT.bottom + 42, {
    ...SMALL,
    align: 'center',
    width: 180,
  });
  for (const [index, { name, width }] of FIGURES.entries())
    drawFittedText(ctx, t(name), columnOf(index), TRAY_TOP + 44, {
      ...ink,
      align: 'center',
      width,
    });
}

function drawLines(ctx: Context, { expected, luck, marked, rounds }: ReviewChart): void {
  const [least, most] = [Math.min(0, ...luck), Math.max(...expected) + 1];
  const step = most - least > 30 ? 10 : most - least > 12 ? 5 : 2;
  const [low, high] = [Math.floor(least / step) * step, Math.ceil(most / step) * step];
  const yOf = (crosses: number): number =>
    PLOT.bottom - ((crosses - low) / (high - low)) * (PLOT.bottom - PLOT.top);
  const pointsOf = (values: readonly number[]): Point[] =>
    values.map((crosses, roll) => [xOf(roll, rounds), yOf(crosses)]);
  const [own, lucky] = [pointsOf(expected), pointsOf(luck)];

  for (let crosses = low; crosses <= high; crosses += step) {
    drawRect(ctx, PALETTE.rule, PLOT.left, Math.round(yOf(crosses)) - 1, PLOT.right - PLOT.left, 3);
    drawText(ctx, `${crosses}`, PLOT.left - 20, yOf(crosses), { ...SMALL, align: 'right' });
  }
  drawPolygon(ctx, { fill: HUES.red.tint }, ...own, ...lucky.toReversed());
  drawLine(ctx, HUES.blue.strong, 3, ...lucky);
  for (const point of lucky) drawLuck(ctx, point);
  drawLine(ctx, PALETTE.ink, OWN_WIDTH, ...own);

  for (const [rank, roll] of [...marked.entries()].reverse()) {
    const [x, y] = itemAt(own, roll);
    drawCircle(ctx, x, y, 25, { fill: PALETTE.gold, line: { color: PALETTE.ink, width: 4 } });
    drawLabel(ctx, `${rank + 1}`, [x, y], 38);
  }
}

function drawLuck(ctx: Context, [x, y]: Point): void {
  drawCircle(ctx, x, y, 8, { fill: HUES.blue.strong });
}

function xOf(roll: number, rounds: number): number {
  return Math.round(PLOT.left + (roll / rollsIn({ rounds })) * (PLOT.right - PLOT.left));
}

function columnOf(index: number): number {
  return 140 + index * 290;
}

import type { Context } from '../../../drawing/canvas.js';
import { HUES, PALETTE } from '../../../drawing/palette.js';
import type { Scene } from '../../../drawing/scene.js';
import { drawCircle, drawLine, drawPolygon, drawRect } from '../../../drawing/shapes.js';
import { drawLabel, drawText } from '../../../drawing/text.js';
import { itemAt, range } from '../../../engine/lists.js';
import type { Point } from '../maps/shapes.js';
import { ROLLS, ROLLS_PER_ROUND, ROUNDS } from '../rules/dice.js';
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
  /** Start, luck, choices, and the expert's score on these dice. */
  readonly figures: readonly [string, string, string, string];
}

const HEIGHT = 1000;
const PLOT = { left: 96, right: SHEET_WIDTH - 56, top: 270, bottom: 730 };
const TRAY_TOP = 820;
const FIGURES = [
  { name: 'At the start', color: PALETTE.ink },
  { name: 'Luck', color: HUES.blue.strong },
  { name: 'Choices', color: PALETTE.alarm },
  { name: 'Expert, same dice', color: PALETTE.ink },
];
const SMALL = { size: 34, color: PALETTE.faintInk };
const OWN_WIDTH = 9;

export function reviewScene(chart: ReviewChart): Scene {
  return {
    width: SHEET_WIDTH,
    height: HEIGHT,
    backdrop: { key: 'america:review', draw: drawPage },
    draw(ctx) {
      drawHeader(ctx, chart);
      drawLines(ctx, chart);
      for (const [index, { color }] of FIGURES.entries()) {
        drawLabel(ctx, itemAt(chart.figures, index), [columnOf(index), TRAY_TOP + 114], 76, color);
      }
    },
  };
}

function drawPage(ctx: Context): void {
  drawRect(ctx, PALETTE.sea, 0, 0, SHEET_WIDTH, TRAY_TOP);
  drawRect(ctx, PALETTE.paper, 0, TRAY_TOP, SHEET_WIDTH, HEIGHT - TRAY_TOP);
  drawRect(ctx, PALETTE.ink, 0, 0, SHEET_WIDTH, HEADER_HEIGHT);
  drawRect(ctx, PALETTE.ink, 0, TRAY_TOP, SHEET_WIDTH, 4);
  const ink = { size: 34, color: PALETTE.ink };
  drawText(ctx, 'Crosses to expect, roll by roll', MARGIN, 146, {
    ...ink,
    size: 46,
    weight: 'heavy',
  });
  drawKey(ctx, 212);

  for (const round of range(ROUNDS)) {
    const [left, right] = [xOf(round * ROLLS_PER_ROUND), xOf((round + 1) * ROLLS_PER_ROUND)];
    drawRect(
      ctx,
      round % 2 === 0 ? PALETTE.white : PALETTE.paper,
      left,
      PLOT.top,
      right - left,
      PLOT.bottom - PLOT.top,
    );
    const label = round === 0 ? 'Round 1' : `${round + 1}`;
    drawText(ctx, label, (left + right) / 2, PLOT.bottom + 42, { ...SMALL, align: 'center' });
  }
  for (const [index, { name }] of FIGURES.entries())
    drawText(ctx, name, columnOf(index), TRAY_TOP + 44, { ...ink, align: 'center' });
}

function drawKey(ctx: Context, y: number): void {
  const style = { size: 34, color: PALETTE.ink };
  drawLine(ctx, PALETTE.ink, OWN_WIDTH, [MARGIN + 4, y], [MARGIN + 60, y]);
  drawText(ctx, 'Your game', MARGIN + 80, y, style);
  for (const step of range(3)) drawLuck(ctx, [356 + 24 * step, y]);
  drawText(ctx, 'Luck alone', 430, y, style);
  drawRect(ctx, HUES.red.tint, 672, y - 18, 60, 36);
  drawText(ctx, 'Cost of your choices', 750, y, style);
}

function drawLines(ctx: Context, { expected, luck, marked }: ReviewChart): void {
  const [least, most] = [Math.min(0, ...luck), Math.max(...expected) + 1];
  const step = most - least > 30 ? 10 : most - least > 12 ? 5 : 2;
  const [low, high] = [Math.floor(least / step) * step, Math.ceil(most / step) * step];
  const yOf = (crosses: number): number =>
    PLOT.bottom - ((crosses - low) / (high - low)) * (PLOT.bottom - PLOT.top);
  const pointsOf = (values: readonly number[]): Point[] =>
    values.map((crosses, roll) => [xOf(roll), yOf(crosses)]);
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

function xOf(roll: number): number {
  return Math.round(PLOT.left + (roll / ROLLS) * (PLOT.right - PLOT.left));
}

function columnOf(index: number): number {
  return 140 + index * 290;
}

import type { Context } from '../../../drawing/canvas.js';
import { HUES, PALETTE } from '../../../drawing/palette.js';
import { drawCircle, paint, tracePolygon } from '../../../drawing/paths.js';
import type { Scene } from '../../../drawing/scene.js';
import { drawText } from '../../../drawing/text.js';
import { itemAt, range } from '../../../engine/lists.js';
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

type Point = readonly [number, number];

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
const YOU = { color: PALETTE.ink, width: 9 };

export function reviewScene(chart: ReviewChart): Scene {
  return {
    width: SHEET_WIDTH,
    height: HEIGHT,
    backdrop: { key: 'america:review', draw: drawPage },
    draw(ctx) {
      drawHeader(ctx, chart);
      drawLines(ctx, chart);
      for (const [index, { color }] of FIGURES.entries()) {
        const style = { size: 76, color, weight: 'heavy', align: 'center' } as const;
        drawText(ctx, itemAt(chart.figures, index), columnOf(index), TRAY_TOP + 114, style);
      }
    },
  };
}

function drawPage(ctx: Context): void {
  const band = (color: string, top: number, bottom: number): void => {
    ctx.fillStyle = color;
    ctx.fillRect(0, top, SHEET_WIDTH, bottom - top);
  };
  band(PALETTE.sea, 0, TRAY_TOP);
  band(PALETTE.ink, 0, HEADER_HEIGHT);
  band(PALETTE.paper, TRAY_TOP, HEIGHT);
  band(PALETTE.ink, TRAY_TOP, TRAY_TOP + 4);
  const ink = { size: 34, color: PALETTE.ink };
  drawText(ctx, 'Crosses to expect, roll by roll', MARGIN, 146, {
    ...ink,
    size: 46,
    weight: 'heavy',
  });
  drawKey(ctx, 212);

  for (const round of range(ROUNDS)) {
    const [left, right] = [xOf(round * ROLLS_PER_ROUND), xOf((round + 1) * ROLLS_PER_ROUND)];
    ctx.fillStyle = round % 2 === 0 ? PALETTE.white : PALETTE.paper;
    ctx.fillRect(left, PLOT.top, right - left, PLOT.bottom - PLOT.top);
    const label = round === 0 ? 'Round 1' : `${round + 1}`;
    drawText(ctx, label, (left + right) / 2, PLOT.bottom + 42, { ...SMALL, align: 'center' });
  }
  for (const [index, { name }] of FIGURES.entries())
    drawText(ctx, name, columnOf(index), TRAY_TOP + 44, { ...ink, align: 'center' });
}

function drawKey(ctx: Context, y: number): void {
  const style = { size: 34, color: PALETTE.ink };
  drawLine(
    ctx,
    [
      [MARGIN + 4, y],
      [MARGIN + 60, y],
    ],
    YOU,
  );
  drawText(ctx, 'Your game', MARGIN + 80, y, style);
  for (const step of range(3)) drawLuck(ctx, [356 + 24 * step, y]);
  drawText(ctx, 'Luck alone', 430, y, style);
  ctx.fillStyle = HUES.red.tint;
  ctx.fillRect(672, y - 18, 60, 36);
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
    ctx.fillStyle = PALETTE.rule;
    ctx.fillRect(PLOT.left, Math.round(yOf(crosses)) - 1, PLOT.right - PLOT.left, 3);
    drawText(ctx, `${crosses}`, PLOT.left - 20, yOf(crosses), { ...SMALL, align: 'right' });
  }
  ctx.beginPath();
  tracePolygon(ctx, [...own, ...lucky.toReversed()]);
  paint(ctx, { fill: HUES.red.tint });
  drawLine(ctx, lucky, { color: HUES.blue.strong, width: 3 });
  for (const point of lucky) drawLuck(ctx, point);
  drawLine(ctx, own, YOU);

  for (const [rank, roll] of [...marked.entries()].reverse()) {
    const [x, y] = itemAt(own, roll);
    drawCircle(ctx, x, y, 25, { fill: PALETTE.gold, line: { color: PALETTE.ink, width: 4 } });
    drawText(ctx, `${rank + 1}`, x, y, {
      size: 38,
      color: PALETTE.ink,
      weight: 'heavy',
      align: 'center',
    });
  }
}

function drawLine(
  ctx: Context,
  points: readonly Point[],
  line: { color: string; width: number },
): void {
  ctx.beginPath();
  for (const [index, [x, y]] of points.entries()) {
    if (index === 0) ctx.moveTo(x, y);
    else ctx.lineTo(x, y);
  }
  paint(ctx, { line });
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

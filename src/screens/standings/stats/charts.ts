import type { Context } from '../../../drawing/canvas.js';
import { type HUES, PALETTE } from '../../../drawing/palette.js';
import type { Box } from '../../../drawing/shapes.js';
import { drawBox, drawCircle, drawLine, drawPolygon, drawRect } from '../../../drawing/shapes.js';
import { drawFittedText, drawText } from '../../../drawing/text.js';
import { itemAt } from '../../../engine/lists.js';

export type Hue = (typeof HUES)[keyof typeof HUES];

export const LABEL = { size: 32, color: PALETTE.slate } as const;
const AXIS_WIDTH = 96;
const TEXT_ROOM = 40;

export function drawRatings(ctx: Context, box: Box, ratings: readonly number[], hue: Hue): void {
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const [left, right] = [box.x + AXIS_WIDTH, box.x + box.width - 14];
  const [top, bottom, floor] = [box.y + 18, box.y + box.height - 36, box.y + box.height];
  const heightOf = (rating: number): number =>
    bottom - ((rating - low) / Math.max(1, high - low)) * (bottom - top);
  const points = ratings.map(
    (rating, n) => [left + (n / (ratings.length - 1)) * (right - left), heightOf(rating)] as const,
  );

  for (const rating of new Set([low, high])) {
    drawRect(ctx, PALETTE.rule, left, heightOf(rating) - 1, right - left, 3);
    drawText(ctx, `${rating}`, left - 14, heightOf(rating), { ...LABEL, align: 'right' });
  }
  drawPolygon(ctx, { fill: hue.tint }, [left, floor], ...points, [right, floor]);
  drawLine(ctx, hue.deep, 6, ...points);
  drawCircle(ctx, ...itemAt(points, points.length - 1), 12, {
    fill: PALETTE.gold,
    line: { color: PALETTE.ink, width: 4 },
  });
}

export function drawBars(ctx: Context, box: Box, bars: readonly Bar[], hue: Hue): void {
  const most = Math.max(...bars.map(({ games }) => games));
  const step = box.width / bars.length;
  const floor = box.y + box.height - TEXT_ROOM;
  const text = { ...LABEL, align: 'center', width: step - 4 } as const;
  for (const [index, { label, games }] of bars.entries()) {
    const middle = box.x + (index + 0.5) * step;
    drawFittedText(ctx, label, middle, floor + 26, text);
    if (games === 0) continue;
    const height = Math.max(10, (games / most) * (box.height - 2 * TEXT_ROOM));
    const bar = { x: middle - step / 2 + 7, y: floor - height, width: step - 14, height };
    drawBox(ctx, bar, [8, 8, 0, 0], {
      fill: index === 0 ? PALETTE.gold : hue.tint,
      line: { color: PALETTE.ink, width: 4 },
    });
    drawFittedText(ctx, `${games}`, middle, bar.y - 22, { ...text, color: PALETTE.ink });
  }
  drawRect(ctx, PALETTE.ink, box.x, floor - 2, box.width, 4);
}

export interface CostBar {
  readonly cost: number;
  readonly label: string;
}

/** The latest is gold. Where there is no room for every figure, every other one is written. */
export function drawCosts(ctx: Context, box: Box, bars: readonly CostBar[], hue: Hue): void {
  const most = Math.max(1, ...bars.map(({ cost }) => cost));
  const step = box.width / Math.max(bars.length, 8);
  const every = step < 80 ? 2 : 1;
  const floor = box.y + box.height;
  for (const [index, { cost, label }] of bars.entries()) {
    const age = bars.length - 1 - index;
    const height = Math.max(8, (cost / most) * (box.height - TEXT_ROOM));
    const bar = { x: box.x + index * step + 7, y: floor - height, width: step - 14, height };
    drawBox(ctx, bar, [6, 6, 0, 0], {
      fill: age === 0 ? PALETTE.gold : hue.tint,
      line: { color: PALETTE.ink, width: 4 },
    });
    const text = { ...LABEL, color: PALETTE.ink, align: 'center', width: step + 8 } as const;
    if (age % every === 0) drawFittedText(ctx, label, bar.x + bar.width / 2, bar.y - 22, text);
  }
  drawRect(ctx, PALETTE.ink, box.x, floor - 2, box.width, 4);
}

export function drawEmptyChart(ctx: Context, box: Box, text: string): void {
  const words = text.split('\n');
  const style = { ...LABEL, align: 'center', width: box.width - 24 } as const;
  drawBox(ctx, box, 14, { fill: PALETTE.paper });
  for (const [index, line] of words.entries()) {
    const y = box.y + box.height / 2 + (index - (words.length - 1) / 2) * 44;
    drawFittedText(ctx, line, box.x + box.width / 2, y, style);
  }
}

export interface Bar {
  readonly label: string;
  readonly games: number;
}

import type { Context } from '../../drawing/canvas.js';
import { HUES, PALETTE } from '../../drawing/palette.js';
import type { Scene } from '../../drawing/scene.js';
import type { Point } from '../../drawing/shapes.js';
import { drawBox, drawPolygon, drawRect, inked } from '../../drawing/shapes.js';
import type { TextStyle } from '../../drawing/text.js';
import { drawFittedText, drawLabel, textWidth } from '../../drawing/text.js';
import { itemAt, range } from '../../engine/lists.js';

export const WIDTH = 1200;
export const MARGIN = 28;
export const HEADER = 100;
const SECTION = 440;
const STEP_WIDTH = 364;
/** By place. */
const STEPS = [
  { height: 220, fill: PALETTE.gold },
  { height: 176, fill: PALETTE.ash },
  { height: 140, fill: HUES.orange.tint },
];
/** The winner stands in the middle. */
const COLUMNS = [0, -1, 1];
const NAME_WIDTH = STEP_WIDTH - 32;
const WORDS = new Intl.Segmenter('en', { granularity: 'word' });
const HEAVY = { color: PALETTE.ink, weight: 'heavy' } as const;

export interface Podium {
  readonly title: string;
  readonly note: string;
  readonly hue: keyof typeof HUES;
  /** Up to three, best first, with drawable names. */
  readonly winners: readonly {
    readonly place: number;
    readonly name: string;
    readonly score: string;
  }[];
  /** How many more share the last of those places. */
  readonly more: number;
}

export function podiumScene(title: string, note: string, podiums: readonly Podium[]): Scene {
  const height = HEADER + podiums.length * SECTION;
  return {
    width: WIDTH,
    height,
    backdrop: { key: 'event', draw: (ctx) => drawPaper(ctx, height) },
    draw(ctx) {
      drawTitle(ctx, title, note);
      for (const [index, podium] of podiums.entries())
        drawPodium(ctx, HEADER + index * SECTION, podium);
    },
  };
}

export function drawPaper(ctx: Context, height: number): void {
  drawRect(ctx, PALETTE.paper, 0, 0, WIDTH, height);
  drawRect(ctx, PALETTE.ink, 0, 0, WIDTH, HEADER);
}

export function drawTitle(ctx: Context, title: string, note: string): void {
  drawPair(
    ctx,
    HEADER / 2,
    [title, { ...HEAVY, size: 56, color: PALETTE.paper }],
    [note, { size: 40, color: PALETTE.gold }],
  );
}

function drawPair(
  ctx: Context,
  y: number,
  ...[[left, leftStyle], [right, rightStyle]]: [[string, TextStyle], [string, TextStyle]]
): void {
  const width = Math.min(textWidth(ctx, right, rightStyle), WIDTH / 2 - MARGIN);
  drawFittedText(ctx, left, MARGIN, y, { ...leftStyle, width: WIDTH - 3 * MARGIN - width });
  if (right)
    drawFittedText(ctx, right, WIDTH - MARGIN, y, { ...rightStyle, align: 'right', width });
}

function drawPodium(ctx: Context, top: number, { title, note, hue, winners, more }: Podium): void {
  const { tint, deep } = HUES[hue];
  const floor = top + SECTION - 28;
  drawRect(ctx, tint, 0, top, WIDTH, 76);
  drawPair(ctx, top + 38, [title, { ...HEAVY, size: 44 }], [note, { size: 38, color: deep }]);
  for (const [index, { place, name, score }] of winners.entries()) {
    const { height, fill } = itemAt(STEPS, Math.min(place, STEPS.length) - 1);
    const x = WIDTH / 2 + (itemAt(COLUMNS, index) + (winners.length === 2 ? 0.5 : 0)) * STEP_WIDTH;
    const centered = { ...HEAVY, align: 'center', width: STEP_WIDTH - 24 } as const;
    drawBox(
      ctx,
      { x: x - STEP_WIDTH / 2, y: floor - height, width: STEP_WIDTH, height },
      [16, 16, 0, 0],
      inked(fill, 4),
    );
    const others = index === winners.length - 1 ? more : 0;
    drawName(ctx, name, others, [x, floor - height - 40], place === 1 ? 58 : 48);
    const middle = floor - 30 - height / 2;
    drawLabel(ctx, `${place}`, [x, middle], height / 2);
    if (place === 1) for (const side of [-1, 1]) drawStar(ctx, [x + side * 96, middle]);
    drawFittedText(ctx, score, x, floor - 36, { ...centered, size: 42, weight: 'bold' });
  }
  drawRect(ctx, PALETTE.ink, MARGIN, floor - 4, WIDTH - 2 * MARGIN, 8);
}

/** A second line holds the rest of a long name, or the number of others on the step. */
function drawName(ctx: Context, name: string, others: number, [x, y]: Point, size: number): void {
  const style = { ...HEAVY, align: 'center', width: NAME_WIDTH, size: 44 } as const;
  const lines = others > 0 ? [name, `+${others}`] : wrap(ctx, name, style);
  for (const [index, line] of lines.toReversed().entries())
    drawFittedText(ctx, line, x, y - index * 46, lines.length > 1 ? style : { ...style, size });
}

function wrap(ctx: Context, name: string, style: TextStyle): string[] {
  const widthOf = (lines: string[]): number =>
    Math.max(...lines.map((line) => textWidth(ctx, line, style)));
  if (widthOf([name]) <= NAME_WIDTH) return [name];
  const ways = [...WORDS.segment(name)]
    .filter(({ index, isWordLike }) => index > 0 && isWordLike)
    .map(({ index }) => [name.slice(0, index).trimEnd(), name.slice(index)]);
  return ways.sort((a, b) => widthOf(a) - widthOf(b))[0] ?? [name];
}

function drawStar(ctx: Context, [x, y]: Point): void {
  const corners = range(10).map((corner): Point => {
    const [angle, reach] = [(corner * Math.PI) / 5, corner % 2 ? 16 : 36];
    return [x + reach * Math.sin(angle), y - reach * Math.cos(angle)];
  });
  drawPolygon(ctx, inked(PALETTE.white, 4), ...corners);
}

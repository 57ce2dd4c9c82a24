import type { Context } from '../../../drawing/canvas.js';
import { drawableName } from '../../../drawing/names.js';
import { PALETTE } from '../../../drawing/palette.js';
import type { Scene } from '../../../drawing/scene.js';
import type { Point } from '../../../drawing/shapes.js';
import { drawBox, drawCircle, drawLine, drawRoundedBox, inked } from '../../../drawing/shapes.js';
import { drawFittedText, drawLabel, drawText, textWidth } from '../../../drawing/text.js';
import type { Seat } from '../../../engine/engine.js';
import { chunks, itemAt, range, sum } from '../../../engine/lists.js';
import type { Translate } from '../../../locale/translate.js';
import { drawCaption } from './captions.js';
import type { CourseRequest } from './course.js';
import { HEADER_HEIGHT, MARGIN, WIDTH } from './frame.js';
import type { Names } from './moment.js';
import { drawHeading, drawPage } from './page.js';
import { drawBall, drawCube } from './pieces.js';
import { type Cell, type Row, rowsOf } from './score-rows.js';
import { LOOKS } from './terrain.js';

const HOLES_PER_BLOCK = 9;
const TOTAL_WIDTH = 140;
const NARROWEST_NAME = 284;
const WIDEST_COLUMN = 150;
const ROW_HEIGHT = { holes: 60, plain: 60, player: 96 };
const KEY_HEIGHT = 56;
/** A sign of the key, with the space on both sides. */
const SIGN_WIDTH = 72;
const RIGHT = WIDTH - MARGIN;
const TOTAL_MIDDLE = RIGHT - TOTAL_WIDTH / 2;

export function scorecardScene(
  t: Translate,
  { view, names }: Pick<CourseRequest, 'view' | 'names'>,
): Scene {
  const rows = rowsOf(t, view);
  const perBlock = Math.ceil(view.holes / Math.ceil(view.holes / HOLES_PER_BLOCK));
  const blocks = chunks(range(view.holes), perBlock);
  const blockHeight = ROW_HEIGHT.holes + sum(rows.map(heightOf)) + MARGIN;
  const keyTop = HEADER_HEIGHT + MARGIN + blocks.length * blockHeight;
  const height = keyTop + KEY_HEIGHT;
  const room = RIGHT - MARGIN - NARROWEST_NAME - TOTAL_WIDTH;
  const column = Math.min(WIDEST_COLUMN, Math.floor(room / perBlock));
  const left = RIGHT - TOTAL_WIDTH - perBlock * column;
  return {
    width: WIDTH,
    height,
    backdrop: { key: `golf:scorecard:${height}`, draw: (ctx) => drawPage(ctx, height) },
    draw(ctx) {
      const progress = t('golf-picture-after', {
        played: view.scorecard.length,
        holes: view.holes,
      });
      drawHeading(
        ctx,
        t('golf-picture-scorecard'),
        view.phase.kind === 'over' ? t('golf-picture-final') : progress,
      );
      for (const [index, holes] of blocks.entries()) {
        const top = HEADER_HEIGHT + MARGIN + index * blockHeight;
        drawBlock(
          t,
          ctx,
          { top, left, column, holes, last: index === blocks.length - 1 },
          rows,
          names,
        );
      }
      drawKey(t, ctx, keyTop + 14, view.players.length === 1);
    },
  };
}

interface Block {
  readonly top: number;
  /** Where the first hole's column starts. */
  readonly left: number;
  readonly column: number;
  readonly holes: readonly number[];
  readonly last: boolean;
}

function heightOf({ label }: Row): number {
  return typeof label === 'string' ? ROW_HEIGHT.plain : ROW_HEIGHT.player;
}

function drawBlock(
  t: Translate,
  ctx: Context,
  block: Block,
  rows: readonly Row[],
  names: Names,
): void {
  const { top, left, column, holes, last } = block;
  const bottom = top + ROW_HEIGHT.holes + sum(rows.map(heightOf));
  const right = last ? RIGHT : left + holes.length * column;
  const box = { x: MARGIN, y: top, width: right - MARGIN, height: bottom - top };
  const upright = (x: number): Point[] => [
    [x, top],
    [x, bottom],
  ];

  drawBox(ctx, box, 16, { fill: PALETTE.white });
  for (const n of range(holes.length))
    drawLine(ctx, PALETTE.rule, 2, ...upright(left + n * column));
  drawBox(ctx, { ...box, height: ROW_HEIGHT.holes }, [16, 16, 0, 0], { fill: LOOKS.fairway.fill });
  drawHoleNumbers(t, ctx, block, top + ROW_HEIGHT.holes / 2);

  let y = top + ROW_HEIGHT.holes;
  for (const row of rows) {
    drawLine(ctx, PALETTE.rule, 2, [MARGIN, y], [right, y]);
    drawRow(ctx, block, row, names, y + heightOf(row) / 2);
    y += heightOf(row);
  }
  if (last) drawLine(ctx, PALETTE.ink, 4, ...upright(RIGHT - TOTAL_WIDTH));
  drawBox(ctx, box, 16, { line: { color: PALETTE.ink, width: 4 } });
}

function drawHoleNumbers(
  t: Translate,
  ctx: Context,
  { left, column, holes, last }: Block,
  y: number,
): void {
  const style = {
    size: 34,
    color: PALETTE.ink,
    weight: 'heavy',
    width: left - MARGIN - 32,
  } as const;
  drawFittedText(ctx, t('golf-picture-row-hole'), MARGIN + 20, y, style);
  for (const [index, hole] of holes.entries()) {
    drawLabel(ctx, String(hole + 1), [left + (index + 0.5) * column, y], 36);
  }
  if (last) drawCaption(ctx, t('golf-picture-total'), [TOTAL_MIDDLE, y], 34, TOTAL_WIDTH - 16);
}

function drawRow(ctx: Context, block: Block, row: Row, names: Names, y: number): void {
  const { label } = row;
  const size = typeof label === 'string' ? 34 : 48;
  if (typeof label === 'number') drawPlayer(ctx, label, names, y, block.left);
  else
    drawFittedText(ctx, label, MARGIN + 20, y, {
      size,
      color: PALETTE.faintInk,
      width: block.left - MARGIN - 32,
    });
  for (const [index, hole] of block.holes.entries()) {
    const cell = row.cells[hole];
    if (cell !== undefined)
      drawCell(ctx, cell, [block.left + (index + 0.5) * block.column, y], size);
  }
  if (!block.last) return;
  if (row.leading) {
    drawRoundedBox(ctx, [TOTAL_MIDDLE, y], TOTAL_WIDTH - 14, heightOf(row) - 8, {
      fill: PALETTE.gold,
    });
  }
  drawCell(ctx, row.total, [TOTAL_MIDDLE, y], size * 1.12);
}

function drawPlayer(ctx: Context, seat: Seat, names: Names, y: number, right: number): void {
  const left = MARGIN + 86;
  drawBall(ctx, seat, [MARGIN + 46, y], 29);
  drawFittedText(ctx, drawableName(itemAt(names, seat)), left, y, {
    size: 44,
    color: PALETTE.ink,
    weight: 'heavy',
    width: right - left - 12,
  });
}

function drawCell(
  ctx: Context,
  { text, cubes = 0, first }: Cell,
  [x, y]: Point,
  size: number,
): void {
  const at: Point = [x, cubes > 0 ? y - 12 : y];
  if (first) drawCircle(ctx, ...at, 29, inked(LOOKS.fairway.fill, 3));
  drawCaption(ctx, text, at, size, TOTAL_WIDTH - 16);
  if (cubes > 3) {
    drawCube(ctx, [x - 16, y + 29], 24);
    drawText(ctx, String(cubes), x, y + 29, { size: 26, color: PALETTE.alarm, weight: 'heavy' });
    return;
  }
  for (const n of range(cubes)) drawCube(ctx, [x + (n - (cubes - 1) / 2) * 24, y + 29], 24);
}

function drawKey(t: Translate, ctx: Context, y: number, alone: boolean): void {
  const style = { size: 30, color: PALETTE.slate };
  const rule = t(alone ? 'golf-picture-scoring-alone' : 'golf-picture-scoring');
  const [cube, first] = [t('golf-picture-cube'), t('golf-picture-first-home')];
  const signed = alone ? [cube] : [cube, first];
  const widthOf = (words: string): number => textWidth(ctx, words, style);
  const room = RIGHT - MARGIN - 4 - signed.length * SIGN_WIDTH;
  const share = Math.min(1, room / sum([rule, ...signed].map(widthOf)));
  const write = (words: string, x: number): void =>
    drawFittedText(ctx, words, x, y, { ...style, width: share * widthOf(words) });

  write(rule, MARGIN + 4);
  const cubeLeft = RIGHT - share * widthOf(cube);
  drawCube(ctx, [cubeLeft - 26, y], 32);
  write(cube, cubeLeft);
  if (alone) return;
  const firstLeft = cubeLeft - SIGN_WIDTH - share * widthOf(first);
  drawCircle(ctx, firstLeft - 28, y, 17, inked(LOOKS.fairway.fill, 3));
  write(first, firstLeft);
}

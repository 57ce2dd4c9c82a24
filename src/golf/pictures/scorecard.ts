import type { Context } from '../../drawing/canvas.js';
import { drawableName } from '../../drawing/names.js';
import { PALETTE } from '../../drawing/palette.js';
import { drawCircle } from '../../drawing/paths.js';
import type { Scene } from '../../drawing/scene.js';
import { drawFittedText, drawText } from '../../drawing/text.js';
import type { Seat } from '../../game/engine.js';
import { chunks, itemAt, range, sum } from '../../game/lists.js';
import type { View } from '../rules/view.js';
import { HEADER_HEIGHT, MARGIN, type Point, WIDTH } from './frame.js';
import type { Names } from './moment.js';
import { drawHeading, drawPage } from './page.js';
import { drawBall, drawCube } from './pieces.js';
import { type Cell, type Row, rowsOf } from './score-rows.js';
import { drawLabel, drawLine, drawPlate, inked } from './shapes.js';
import { LOOKS } from './terrain.js';

const HOLES_PER_BLOCK = 9;
const TOTAL_WIDTH = 140;
const NARROWEST_NAME = 284;
const WIDEST_COLUMN = 150;
const ROW_HEIGHT = { holes: 60, plain: 60, player: 96 };
const KEY_HEIGHT = 56;
const RIGHT = WIDTH - MARGIN;

export function scorecardScene({
  view,
  names,
}: {
  readonly view: View;
  readonly names: Names;
}): Scene {
  const rows = rowsOf(view);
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
      const progress = `After ${view.scorecard.length} of ${view.holes}`;
      drawHeading(ctx, 'Scorecard', view.phase.kind === 'over' ? 'Final' : progress);
      for (const [index, holes] of blocks.entries()) {
        const top = HEADER_HEIGHT + MARGIN + index * blockHeight;
        drawBlock(
          ctx,
          { top, left, column, holes, last: index === blocks.length - 1 },
          rows,
          names,
        );
      }
      drawKey(ctx, keyTop + 14, view.players.length === 1);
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

function drawBlock(ctx: Context, block: Block, rows: readonly Row[], names: Names): void {
  const { top, left, column, holes, last } = block;
  const height = ROW_HEIGHT.holes + sum(rows.map(heightOf));
  const middle = (index: number) => left + (index + 0.5) * column;
  const end = last ? RIGHT : left + holes.length * column;
  const totalX = RIGHT - TOTAL_WIDTH / 2;

  ctx.save();
  drawPlate(ctx, [(MARGIN + end) / 2, top + height / 2], end - MARGIN, height, {
    fill: PALETTE.white,
  });
  ctx.clip();
  ctx.fillStyle = LOOKS.fairway.fill;
  ctx.fillRect(MARGIN, top, end - MARGIN, ROW_HEIGHT.holes);
  ctx.restore();
  for (const index of range(holes.length)) {
    const x = left + index * column;
    drawLine(
      ctx,
      [
        [x, top + ROW_HEIGHT.holes],
        [x, top + height],
      ],
      PALETTE.rule,
      2,
    );
  }

  let y = top + ROW_HEIGHT.holes / 2;
  drawText(ctx, 'Hole', MARGIN + 20, y, { size: 34, color: PALETTE.ink, weight: 'heavy' });
  for (const [index, hole] of holes.entries())
    drawLabel(ctx, String(hole + 1), [middle(index), y], 36);
  if (last) drawLabel(ctx, 'Total', [totalX, y], 34);
  y += ROW_HEIGHT.holes / 2;

  for (const row of rows) {
    drawLine(
      ctx,
      [
        [MARGIN, y],
        [end, y],
      ],
      PALETTE.rule,
      2,
    );
    y += heightOf(row) / 2;
    const { label } = row;
    const size = typeof label === 'string' ? 34 : 48;
    if (typeof label === 'string')
      drawText(ctx, label, MARGIN + 20, y, { size, color: PALETTE.faintInk });
    else drawPlayer(ctx, label, names, y, left);
    for (const [index, hole] of holes.entries()) {
      const cell = row.cells[hole];
      if (cell !== undefined) drawCell(ctx, cell, [middle(index), y], size);
    }
    if (last && row.leading)
      drawPlate(ctx, [totalX, y], TOTAL_WIDTH - 18, heightOf(row) - 12, { fill: PALETTE.gold });
    if (last) drawCell(ctx, row.total, [totalX, y], size * 1.12);
    y += heightOf(row) / 2;
  }

  if (last)
    drawLine(
      ctx,
      [
        [RIGHT - TOTAL_WIDTH, top],
        [RIGHT - TOTAL_WIDTH, top + height],
      ],
      PALETTE.ink,
      4,
    );
  drawPlate(ctx, [(MARGIN + end) / 2, top + height / 2], end - MARGIN, height, {
    line: { color: PALETTE.ink, width: 4 },
  });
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
  drawLabel(ctx, text, at, size);
  if (cubes > 3) {
    drawCube(ctx, [x - 16, y + 29], 24);
    drawText(ctx, String(cubes), x, y + 29, { size: 26, color: PALETTE.alarm, weight: 'heavy' });
    return;
  }
  for (const n of range(cubes)) drawCube(ctx, [x + (n - (cubes - 1) / 2) * 24, y + 29], 24);
}

function drawKey(ctx: Context, y: number, alone: boolean): void {
  const style = { size: 30, color: PALETTE.slate };
  const rule = alone ? 'Shots + cubes, against par' : 'Players ahead + cubes. Lowest wins.';
  drawText(ctx, rule, MARGIN + 4, y, style);
  drawCube(ctx, [RIGHT - 216, y], 32);
  drawText(ctx, 'Penalty cube', RIGHT - 190, y, style);
  if (alone) return;
  drawCircle(ctx, RIGHT - 410, y, 17, inked(LOOKS.fairway.fill, 3));
  drawText(ctx, 'First in', RIGHT - 382, y, style);
}

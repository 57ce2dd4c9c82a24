import type { Context } from '../../../drawing/canvas.js';
import { HUES, PALETTE } from '../../../drawing/palette.js';
import { piece } from '../../../drawing/record/piece.js';
import type { Scene } from '../../../drawing/scene.js';
import { PIXEL, snap } from '../../../drawing/scene.js';
import type { Point } from '../../../drawing/shapes.js';
import { drawCross, drawRect, drawRoundedBox, drawScaled } from '../../../drawing/shapes.js';
import { drawFittedText, drawLabel } from '../../../drawing/text.js';
import { itemAt, range } from '../../../engine/lists.js';
import type { MapFile } from '../maps/map-file.js';
import type { AreaId, GameMap } from '../rules/map.js';
import type { Mark } from '../rules/sheet.js';
import { paintArea } from './areas.js';
import { drawLink } from './board.js';
import { HEADER_HEIGHT, MARGIN, onSheet, SHEET_WIDTH, UNIT } from './layout.js';
import { drawMark } from './marks.js';
import type { SheetView } from './sheet-view.js';

/** A sheet at half size, where only the numbers can still be read. */
export interface SmallSheet extends Pick<SheetView, 'sheet' | 'latest'> {
  /** Drawable already. */
  readonly title: string;
  readonly score: number;
  /** Empty areas that can no longer take any number. */
  readonly dead: readonly AreaId[];
}

const CELL_WIDTH = SHEET_WIDTH / 2;
const TITLE_HEIGHT = 72;
const COAST = { color: PALETTE.ink, width: 16 / 3 };
const NUMBER_SCALE = 130;

/** Two to a row. */
export function smallSheetsScene(gameMap: GameMap, sheets: readonly SmallSheet[]): Scene {
  const map = gameMap.file;
  const cellHeight = 4 * Math.ceil((TITLE_HEIGHT + (map.height * UNIT) / 2) / 4);
  const rows = Math.ceil(sheets.length / 2);
  const cornerOf = (index: number): Point => {
    const isAlone = index === sheets.length - 1 && index % 2 === 0;
    return [
      isAlone ? CELL_WIDTH / 2 : (index % 2) * CELL_WIDTH,
      Math.floor(index / 2) * cellHeight,
    ];
  };
  const onMap = (ctx: Context, index: number, draw: () => void): void => {
    const [x, y] = cornerOf(index);
    drawScaled(ctx, [x, snap(y + TITLE_HEIGHT - HEADER_HEIGHT / 2)], 50, draw);
  };
  return {
    width: SHEET_WIDTH,
    height: rows * cellHeight,
    backdrop: {
      key: `america:small:${gameMap.id}:${sheets.length}`,
      draw(ctx) {
        drawRect(ctx, PALETTE.sea, 0, 0, SHEET_WIDTH, rows * cellHeight + PIXEL);
        for (const row of range(rows))
          drawRect(ctx, PALETTE.ink, 0, row * cellHeight, SHEET_WIDTH, TITLE_HEIGHT);
        for (const index of sheets.keys()) onMap(ctx, index, () => drawBlank(ctx, map));
      },
    },
    draw(ctx) {
      for (const [index, small] of sheets.entries()) {
        drawTitle(ctx, cornerOf(index), small);
        onMap(ctx, index, () => drawMarks(ctx, gameMap, small));
      }
    },
  };
}

function drawBlank(ctx: Context, { areas, links }: MapFile): void {
  for (const link of links) drawLink(ctx, link);
  for (const area of areas) paintArea(ctx, area, { fill: HUES[area.color].tint, line: COAST });
}

function drawTitle(ctx: Context, [x, y]: Point, { title, score }: SmallSheet): void {
  const middle = y + TITLE_HEIGHT / 2;
  const style = {
    size: 46,
    color: PALETTE.paper,
    weight: 'heavy',
    width: CELL_WIDTH - 190,
  } as const;
  drawFittedText(ctx, title, x + MARGIN, middle, style);
  drawRoundedBox(ctx, [x + CELL_WIDTH - 88, middle], 128, 56, { fill: PALETTE.paper });
  drawCross(ctx, x + CELL_WIDTH - 124, middle, 11, { line: { color: PALETTE.alarm, width: 7 } });
  drawLabel(ctx, String(score), [x + CELL_WIDTH - 66, middle], 46);
}

function drawMarks(ctx: Context, gameMap: GameMap, { sheet, latest, dead }: SmallSheet): void {
  for (const [index, { id }] of gameMap.file.areas.entries()) {
    const mark = sheet.marks[id];
    if (mark || dead.includes(id))
      drawSmallArea(ctx, gameMap, index, mark ?? null, latest.includes(id));
  }
}

const drawSmallArea = piece(
  (ctx, gameMap: GameMap, index: number, mark: Mark | null, isLatest: boolean) => {
    const area = itemAt(gameMap.file.areas, index);
    if (mark === null || isLatest)
      paintArea(ctx, area, { fill: mark ? PALETTE.slate : PALETTE.ash, line: COAST });
    if (mark === null) return;
    const color = isLatest ? PALETTE.white : mark.kind === 'cross' ? PALETTE.alarm : PALETTE.ink;
    // With no label in the way, the number moves towards the middle and grows.
    const [[markX, markY], [labelX, labelY]] = [onSheet(area.markAt), onSheet(area.labelAt)];
    const at: Point = [(2 * markX + labelX) / 3, (2 * markY + labelY) / 3];
    drawScaled(ctx, at, NUMBER_SCALE, () => drawMark(ctx, [0, 0], mark, color));
  },
);

import type { Context } from '../../../drawing/canvas.js';
import { HUES, PALETTE } from '../../../drawing/palette.js';
import { piece } from '../../../drawing/record/piece.js';
import type { Point } from '../../../drawing/shapes.js';
import { drawCircle, drawCross } from '../../../drawing/shapes.js';
import { drawLabel } from '../../../drawing/text.js';
import { itemAt } from '../../../engine/lists.js';
import type { AreaEntry } from '../maps/map-file.js';
import type { GameMap } from '../rules/map.js';

import type { Mark } from '../rules/sheet.js';
import { drawArea, drawAreaSymbol, drawLitLabel, drawNumbersLeft } from './areas.js';
import { MARK_RADIUS, onSheet } from './layout.js';
import type { SheetView } from './sheet-view.js';

const CROSS_REACH = 14;
const RING_WIDTH = 4;

/** Everything on the map that differs from a blank sheet. */
export function drawMarks(ctx: Context, view: SheetView): void {
  const { map, sheet, lit } = view;
  const { areas } = map.file;
  for (const [index, { id }] of areas.entries()) {
    const [mark, takes] = [sheet.marks[id], view.takes[id]];
    if (mark && view.latest.includes(id)) latest(ctx, map, index, mark);
    else if (mark) earlier(ctx, map, index, mark);
    else if (lit.areas.includes(id)) lighted(ctx, map, index, lit.action, takes ?? null);
    else if (takes?.length === 0) dead(ctx, map, index);
    else if (takes) narrowed(ctx, map, index, takes);
  }
  for (const [index, { id }] of areas.entries()) {
    if (lit.areas.includes(id)) litLabel(ctx, map, index);
  }
}

const narrowed = areaPiece(drawNarrowed);
const litLabel = areaPiece(drawLitLabel);
const latest = areaPiece(drawLatest);
const earlier = areaPiece(drawEarlier);
const lighted = areaPiece(drawLit);
const dead = areaPiece(drawDead);

function areaPiece<Args extends unknown[]>(
  draw: (ctx: Context, area: AreaEntry, ...args: Args) => void,
): (ctx: Context, map: GameMap, index: number, ...args: Args) => void {
  return piece((ctx, map, index, ...args) => {
    draw(ctx, itemAt(map.file.areas, index), ...args);
  });
}

function drawLatest(ctx: Context, area: AreaEntry, mark: Mark): void {
  drawArea(ctx, area, { fill: PALETTE.slate, label: HUES[area.color].tint });
  drawMark(ctx, onSheet(area.markAt), mark, PALETTE.white);
}

function drawEarlier(ctx: Context, area: AreaEntry, mark: Mark): void {
  rubOutSymbol(ctx, area);
  drawMark(ctx, onSheet(area.markAt), mark, mark.kind === 'cross' ? PALETTE.alarm : PALETTE.ink);
}

function drawNarrowed(ctx: Context, area: AreaEntry, takes: readonly number[]): void {
  rubOutSymbol(ctx, area);
  drawNumbersLeft(ctx, area, takes);
}

function rubOutSymbol(ctx: Context, area: AreaEntry): void {
  drawCircle(ctx, ...onSheet(area.markAt), MARK_RADIUS - 4, { fill: HUES[area.color].tint });
}

export function drawMark(ctx: Context, [x, y]: Point, mark: Mark, color: string): void {
  if (mark.kind === 'cross') {
    drawCross(ctx, x, y, CROSS_REACH, { line: { color, width: 9 } });
    return;
  }
  if (mark.guarded) {
    drawCircle(ctx, x, y, MARK_RADIUS - RING_WIDTH / 2, { line: { color, width: RING_WIDTH } });
  }
  const size = mark.guarded ? 46 : 60;
  drawLabel(ctx, String(mark.value), [x, y], size, color);
}

// A dead area can be lit, for a cross or a guard. It stays hatched: it is the cheapest to give up.
function drawLit(
  ctx: Context,
  area: AreaEntry,
  action: SheetView['lit']['action'],
  takes: readonly number[] | null,
): void {
  const band = action === 'cross' ? PALETTE.alarm : HUES[area.color].strong;
  const hatch = takes?.length === 0 ? PALETTE.ash : undefined;
  drawArea(ctx, area, { fill: PALETTE.white, band, hatch });
  if (action === 'write') {
    if (takes?.length) drawNumbersLeft(ctx, area, takes);
    else drawAreaSymbol(ctx, area, band);
    return;
  }
  const [x, y] = onSheet(area.markAt);
  drawCross(ctx, x, y, CROSS_REACH - 3, { line: { color: band, width: 13 } });
  drawCross(ctx, x, y, CROSS_REACH - 3, { line: { color: PALETTE.white, width: 7 } });
}

function drawDead(ctx: Context, area: AreaEntry): void {
  drawArea(ctx, area, { fill: PALETTE.ash, label: PALETTE.ink, hatch: PALETTE.darkAsh });
  drawAreaSymbol(ctx, area, HUES[area.color].dull);
}

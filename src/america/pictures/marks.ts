import type { Context } from '../../drawing/canvas.js';
import { HUES, PALETTE } from '../../drawing/palette.js';
import { drawCircle, drawCross } from '../../drawing/paths.js';
import { drawText } from '../../drawing/text.js';
import type { AreaEntry, MapFile } from '../maps/map-file.js';
import type { Mark } from '../rules/sheet.js';
import { drawArea, drawAreaSymbol } from './areas.js';
import { MARK_RADIUS, onSheet } from './layout.js';
import type { SheetView } from './sheet-view.js';

const CROSS_REACH = 14;
const RING_WIDTH = 4;

/** Everything on the map that differs from a blank sheet. */
export function drawMarks(ctx: Context, map: MapFile, view: SheetView): void {
  for (const area of map.areas) {
    const mark = view.sheet.marks[area.id];
    const dead = view.dead.includes(area.id);
    if (mark !== undefined) {
      if (view.latest.includes(area.id)) drawLatest(ctx, area, mark);
      else drawEarlier(ctx, area, mark);
    } else if (view.lit.areas.includes(area.id)) drawLit(ctx, area, view.lit.action, dead);
    else if (dead) drawDead(ctx, area);
  }
}

function drawLatest(ctx: Context, area: AreaEntry, mark: Mark): void {
  drawArea(ctx, area, { fill: PALETTE.slate, label: HUES[area.color].tint });
  drawMark(ctx, area, mark, PALETTE.white);
}

function drawEarlier(ctx: Context, area: AreaEntry, mark: Mark): void {
  // Rubs out the printed symbol.
  drawCircle(ctx, ...onSheet(area.markAt), MARK_RADIUS - 4, { fill: HUES[area.color].tint });
  drawMark(ctx, area, mark, mark.kind === 'cross' ? PALETTE.alarm : PALETTE.ink);
}

function drawMark(ctx: Context, area: AreaEntry, mark: Mark, color: string): void {
  const [x, y] = onSheet(area.markAt);
  if (mark.kind === 'cross') {
    drawCross(ctx, x, y, CROSS_REACH, { line: { color, width: 9 } });
    return;
  }
  if (mark.guarded) {
    drawCircle(ctx, x, y, MARK_RADIUS - RING_WIDTH / 2, { line: { color, width: RING_WIDTH } });
  }
  const size = mark.guarded ? 46 : 60;
  drawText(ctx, String(mark.value), x, y, { size, color, weight: 'heavy', align: 'center' });
}

// A dead area can be lit, for a cross or a guard. It stays hatched: it is the cheapest to give up.
function drawLit(
  ctx: Context,
  area: AreaEntry,
  action: SheetView['lit']['action'],
  dead: boolean,
): void {
  const band = action === 'cross' ? PALETTE.alarm : HUES[area.color].strong;
  const hatch = dead ? PALETTE.ash : undefined;
  drawArea(ctx, area, { fill: PALETTE.white, label: PALETTE.ink, band, hatch });
  if (action === 'write') {
    drawAreaSymbol(ctx, area, band);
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

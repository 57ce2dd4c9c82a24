import type { Context } from '../../../drawing/canvas.js';
import { HUES, PALETTE } from '../../../drawing/palette.js';
import { PIXEL, snap } from '../../../drawing/scene.js';
import { drawRoundedBox, type Paint, paint, tracePolygon } from '../../../drawing/shapes.js';
import { drawLabel, drawText, textWidth } from '../../../drawing/text.js';
import { itemAt, sum } from '../../../engine/lists.js';
import { curvesOf } from '../maps/grid/curves.js';
import type { AreaEntry } from '../maps/map-file.js';
import type { Point } from '../maps/shapes.js';
import { HEADER_HEIGHT, LABEL_SIZE, LIT_LABEL_SIZE, onSheet, UNIT } from './layout.js';
import { drawSymbol } from './symbols.js';

const BORDER = { color: PALETTE.ink, width: 4 };
const BAND_WIDTH = 5;
const HATCH_GAP = 16;
const LIT_LABEL_SPACING = 0.92;
const SYMBOL_RADIUS = 16;

interface AreaLook {
  readonly fill: string;
  readonly label?: string;
  /** A frame just inside the border. */
  readonly band?: string;
  readonly hatch?: string;
}

/** Adds the area to the current path. */
export function traceArea(ctx: Context, area: AreaEntry): void {
  // A border is three pixels wide, so it is sharp along the middle of one.
  const centered = ([x, y]: Point): Point => [x + PIXEL / 2, y + PIXEL / 2];
  const place = area.softCorners ? onSheetUnsnapped : onSheet;
  for (const outline of curvesOf(area)) tracePolygon(ctx, outline.map(place).map(centered));
}

/** A curve would wobble if each of its points went to the nearest pixel. */
function onSheetUnsnapped([x, y]: Point): Point {
  return [x * UNIT, HEADER_HEIGHT + y * UNIT];
}

/** Paints over whatever the area showed before, and leaves its neighbors as they are. */
export function drawArea(ctx: Context, area: AreaEntry, look: AreaLook): void {
  paintArea(ctx, area, { fill: look.fill });
  if (look.hatch !== undefined) drawHatch(ctx, area, look.hatch);
  if (look.band !== undefined) drawBand(ctx, area, look.band);
  paintArea(ctx, area, { line: BORDER });
  if (look.label) drawLabel(ctx, area.id, onSheet(area.labelAt), LABEL_SIZE, look.label);
}

/** An empty area shows its region's symbol where the number will go. */
export function drawAreaSymbol(ctx: Context, area: AreaEntry, color: string): void {
  drawSymbol(ctx, area.color, ...onSheet(area.markAt), { radius: SYMBOL_RADIUS, paint: color });
}

/** In place of the symbol, which stays as a small one above them. */
export function drawNumbersLeft(ctx: Context, area: AreaEntry, numbers: readonly number[]): void {
  const [x, y] = onSheet(area.markAt);
  const { deep } = HUES[area.color];
  drawSymbol(ctx, area.color, x, snap(y - 14), { radius: 7, paint: deep });
  const text = [...new Set([numbers[0], numbers.at(-1)])].join('-');
  drawText(ctx, text, x, y + 11, { size: 30, color: deep, align: 'center' });
}

/** Set lighter and closer than the printed label, since areas have little room to the sides. */
export function drawLitLabel(ctx: Context, area: AreaEntry): void {
  const style = { size: LIT_LABEL_SIZE, color: PALETTE.ink, align: 'center' } as const;
  const [x, y] = onSheet(area.labelAt);
  const letters = [...area.id];
  const advances = letters.map((letter) => textWidth(ctx, letter, style) * LIT_LABEL_SPACING);
  drawRoundedBox(ctx, [x, y], 2 * snap(sum(advances) / 2 + 2), 32, { fill: PALETTE.white });
  for (const [index, letter] of letters.entries()) {
    const middle = sum(advances.slice(0, index)) + itemAt(advances, index) / 2;
    drawText(ctx, letter, x - sum(advances) / 2 + middle, y, style);
  }
}

export function paintArea(ctx: Context, area: AreaEntry, style: Paint): void {
  ctx.beginPath();
  traceArea(ctx, area);
  paint(ctx, style);
}

function drawBand(ctx: Context, area: AreaEntry, color: string): void {
  within(ctx, area, () => {
    paintArea(ctx, area, { line: { color, width: BORDER.width + 2 * BAND_WIDTH } });
  });
}

// Upright, since slanting stripes were a seventh of a sheet's time and bytes.
function drawHatch(ctx: Context, area: AreaEntry, color: string): void {
  const corners = area.shape.flat().map(onSheet);
  const top = Math.min(...corners.map(([, y]) => y));
  const bottom = Math.max(...corners.map(([, y]) => y));
  const xs = corners.map(([x]) => x);
  within(ctx, area, () => {
    ctx.beginPath();
    for (let x = Math.min(...xs) + HATCH_GAP / 2 + PIXEL / 2; x < Math.max(...xs); x += HATCH_GAP) {
      ctx.moveTo(x, top);
      ctx.lineTo(x, bottom);
    }
    paint(ctx, { line: { color, width: 4 } });
  });
}

function within(ctx: Context, area: AreaEntry, draw: () => void): void {
  ctx.save();
  ctx.beginPath();
  traceArea(ctx, area);
  ctx.clip();
  draw();
  ctx.restore();
}

import type { Context } from '../../../drawing/canvas.js';
import { HUES, PALETTE } from '../../../drawing/palette.js';
import { drawLine, drawPolygon, drawRect, drawTile, paint } from '../../../drawing/shapes.js';
import { drawFittedText, drawText } from '../../../drawing/text.js';
import type { MapFile, SeaLink } from '../maps/map-file.js';
import type { Point } from '../maps/shapes.js';
import { COLORS } from '../rules/dice.js';
import { drawArea, drawAreaSymbol, traceArea } from './areas.js';
import { HEADER_HEIGHT, onSheet, SHEET_WIDTH, TRAY_HEIGHT, trayTop } from './layout.js';
import { drawSymbol } from './symbols.js';

const SHORE = [
  { color: PALETTE.shallows, width: 44 },
  { color: PALETTE.ink, width: 8 },
];

/** The sheet before anyone has written on it. */
export function drawBoard(ctx: Context, map: MapFile): void {
  drawRect(ctx, PALETTE.sea, 0, 0, SHEET_WIDTH, trayTop(map));
  drawLand(ctx, map);
  drawTitle(ctx, map);
  if (map.legendAt) drawLegend(ctx, map.legendAt);
  drawRect(ctx, PALETTE.ink, 0, 0, SHEET_WIDTH, HEADER_HEIGHT);
  ctx.fillRect(0, trayTop(map) - 4, SHEET_WIDTH, 4);
  drawRect(ctx, PALETTE.paper, 0, trayTop(map), SHEET_WIDTH, TRAY_HEIGHT);
}

function drawLand(ctx: Context, { areas, links, shallows }: MapFile): void {
  for (const outline of shallows) {
    drawPolygon(ctx, { fill: PALETTE.shallows }, ...outline.map(onSheet));
  }
  ctx.beginPath();
  for (const area of areas) traceArea(ctx, area);
  for (const line of SHORE) paint(ctx, { line });
  for (const link of links) drawLink(ctx, link);
  for (const area of areas) {
    const hue = HUES[area.color];
    drawArea(ctx, area, { fill: hue.tint, label: hue.deep });
    drawAreaSymbol(ctx, area, hue.soft);
  }
}

function drawTitle(ctx: Context, map: MapFile): void {
  ctx.save();
  ctx.translate(...onSheet(map.titleAt));
  ctx.scale(map.titleScale, map.titleScale);
  const words = map.title.toUpperCase().split(' ');
  const style = { color: PALETTE.ink, weight: 'heavy', align: 'center' } as const;
  drawText(ctx, words.slice(0, -1).join(' '), 0, -40, { ...style, size: 28 });
  drawFittedText(ctx, words.slice(-1).join(), 0, 0, { ...style, size: 46, width: 210 });
  for (const [index, color] of COLORS.entries()) {
    drawSymbol(ctx, color, (index - 2.5) * 33, 42, {
      radius: 12,
      paint: HUES[color].strong,
    });
  }
  ctx.restore();
}

/** Drawn before the areas, which hide its ends. */
export function drawLink(ctx: Context, link: SeaLink): void {
  drawBridge(ctx, link.line.map(onSheet));
}

/** Says what a link means: two scraps of land, joined by one. */
export function drawLegend(ctx: Context, at: Point): void {
  const [x, y] = onSheet(at);
  const ends: Point[] = [
    [x - 36, y - 20],
    [x + 36, y - 20],
  ];
  drawBridge(ctx, ends);
  for (const end of ends) {
    drawTile(ctx, ...end, 34, { fill: PALETTE.paper, line: { color: PALETTE.ink, width: 5 } });
  }
  drawText(ctx, 'Linked = touching', x, y + 24, { size: 28, color: PALETTE.ink, align: 'center' });
}

function drawBridge(ctx: Context, points: readonly Point[]): void {
  drawLine(ctx, PALETTE.ink, 20, ...points);
  drawLine(ctx, PALETTE.gold, 11, ...points);
}

import type { Context } from '../../../drawing/canvas.js';
import { HUES, PALETTE } from '../../../drawing/palette.js';
import { piece } from '../../../drawing/record/piece.js';
import { drawLine, drawPolygon, drawRect, drawTile, paint } from '../../../drawing/shapes.js';
import { drawFittedText } from '../../../drawing/text.js';
import type { Translate } from '../../../locale/translate.js';
import type { MapFile, SeaLink } from '../maps/map-file.js';
import { mapTitle } from '../maps/names.js';
import type { Point } from '../maps/shapes.js';
import { COLORS } from '../rules/dice.js';
import type { GameMap } from '../rules/map.js';
import { drawArea, drawAreaSymbol, traceArea } from './areas.js';
import { HEADER_HEIGHT, onSheet, SHEET_WIDTH, TRAY_HEIGHT, trayTop, UNIT } from './layout.js';
import { drawSymbol } from './symbols.js';

const SHORE = [
  { color: PALETTE.shallows, width: 44 },
  { color: PALETTE.ink, width: 8 },
];

const TITLE_WIDTH = 210;
const LEGEND_WIDTH = 320;

/** The sheet before anyone has written on it. It has no words, so that every language shares it. */
export function drawBoard(ctx: Context, map: MapFile): void {
  drawRect(ctx, PALETTE.sea, 0, 0, SHEET_WIDTH, trayTop(map));
  drawLand(ctx, map);
  atTitle(ctx, map, () => drawTitleSymbols(ctx));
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

export function drawBoardWords(t: Translate, ctx: Context, gameMap: GameMap): void {
  const title = mapTitle(t, gameMap).toLocaleUpperCase(t.locale);
  drawWords(ctx, gameMap, title, t('america-picture-legend'));
}

const drawWords = piece((ctx, gameMap: GameMap, title: string, legend: string) => {
  const map = gameMap.file;
  const centered = { color: PALETTE.ink, align: 'center' } as const;
  // Japanese parts foreign words with a dot.
  const words = title.split(/[ ・]/);
  atTitle(ctx, map, () => {
    const width = map.titleWidth === undefined ? TITLE_WIDTH : map.titleWidth * UNIT;
    const style = { ...centered, weight: 'heavy', width } as const;
    drawFittedText(ctx, words.slice(0, -1).join(' '), 0, -40, { ...style, size: 28 });
    drawFittedText(ctx, words.slice(-1).join(), 0, 0, { ...style, size: 46 });
  });
  if (!map.legendAt) return;
  const [x, y] = onSheet(map.legendAt);
  drawFittedText(ctx, legend, x, y + 24, { ...centered, size: 28, width: LEGEND_WIDTH });
});

function atTitle(ctx: Context, map: MapFile, draw: () => void): void {
  ctx.save();
  ctx.translate(...onSheet(map.titleAt));
  ctx.scale(map.titleScale, map.titleScale);
  draw();
  ctx.restore();
}

function drawTitleSymbols(ctx: Context): void {
  for (const [index, color] of COLORS.entries()) {
    drawSymbol(ctx, color, (index - 2.5) * 33, 42, { radius: 12, paint: HUES[color].strong });
  }
}

/** Drawn before the areas, which hide its ends. */
export function drawLink(ctx: Context, link: SeaLink): void {
  drawBridge(ctx, link.line.map(onSheet));
}

/** Says what a link means: two scraps of land, joined by one. */
function drawLegend(ctx: Context, at: Point): void {
  const [x, y] = onSheet(at);
  const ends: Point[] = [
    [x - 36, y - 20],
    [x + 36, y - 20],
  ];
  drawBridge(ctx, ends);
  for (const end of ends) {
    drawTile(ctx, ...end, 34, { fill: PALETTE.paper, line: { color: PALETTE.ink, width: 5 } });
  }
}

function drawBridge(ctx: Context, points: readonly Point[]): void {
  drawLine(ctx, PALETTE.ink, 20, ...points);
  drawLine(ctx, PALETTE.gold, 11, ...points);
}

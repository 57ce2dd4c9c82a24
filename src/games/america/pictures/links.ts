import type { Context } from '../../../drawing/canvas.js';
import { PALETTE } from '../../../drawing/palette.js';
import { drawTile, paint } from '../../../drawing/paths.js';
import { drawText } from '../../../drawing/text.js';
import type { SeaLink } from '../maps/map-file.js';
import type { Point } from '../maps/shapes.js';
import { onSheet } from './layout.js';

const BRIDGE = [
  { color: PALETTE.ink, width: 20 },
  { color: PALETTE.gold, width: 11 },
];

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
  ctx.beginPath();
  for (const point of points) ctx.lineTo(...point);
  for (const line of BRIDGE) paint(ctx, { line });
}

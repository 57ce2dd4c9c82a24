import type { Context } from '../../drawing/canvas.js';
import { PALETTE } from '../../drawing/palette.js';
import { paint } from '../../drawing/paths.js';
import type { SeaLink } from '../maps/map-file.js';
import { onSheet } from './layout.js';

const BRIDGE = [
  { color: PALETTE.ink, width: 18 },
  { color: PALETTE.white, width: 7 },
];

/** Drawn before the areas, which hide its ends. */
export function drawLink(ctx: Context, link: SeaLink): void {
  ctx.beginPath();
  for (const point of link.line) ctx.lineTo(...onSheet(point));
  for (const line of BRIDGE) paint(ctx, { line });
}

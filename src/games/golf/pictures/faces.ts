import type { Context } from '../../../drawing/canvas.js';
import { HUES, PALETTE } from '../../../drawing/palette.js';
import {
  drawCircle,
  drawLine,
  drawPolygon,
  drawScaled,
  drawTile,
  inked,
  type Paint,
  type Point,
  paint,
} from '../../../drawing/shapes.js';
import { drawLabel } from '../../../drawing/text.js';
import { itemAt } from '../../../engine/lists.js';
import type { Face } from '../rules/shot/clubs.js';
import type { Event } from '../rules/shot/story.js';
import { moved } from './frame.js';

export type Roll = Extract<Event, { kind: 'roll' }>;

const TONES = {
  plain: { fill: PALETTE.white, mark: PALETTE.ink },
  /** The roll that brought the ball down. */
  last: { fill: PALETTE.ink, mark: PALETTE.white },
  /** A roll that moved nothing, or was taken back. */
  wasted: { fill: PALETTE.ash, mark: PALETTE.slate },
} as const;

/** The places of the dots, read like a keypad from 0 to 8. */
const DOTS = ['4', '26', '246', '0268', '02468', '023568'];

/** On the map, `heading` turns a carry's arrow the way that the ball flew. */
export function drawRoll(ctx: Context, roll: Roll, at: Point, side: number, heading = 0): void {
  const flying = roll.inSand ? 'wasted' : 'plain';
  drawFace(ctx, roll.face, at, side, roll.effect === 'flies' ? flying : 'last', heading);
}

export function drawFace(
  ctx: Context,
  face: Face,
  at: Point,
  side: number,
  tone: keyof typeof TONES = 'plain',
  heading = 0,
): void {
  const { fill, mark } = TONES[tone];
  drawTile(ctx, ...at, side, inked(fill, Math.max(3, side / 18)));
  if (face.kind === 'number') drawLabel(ctx, String(face.value), at, side * 0.92, mark);
  drawScaled(ctx, at, side, () => {
    if (face.kind === 'dots') drawDots(ctx, face.value, mark);
    if (face.kind === 'carry') drawCarry(ctx, mark, heading);
    if (face.kind === 'curve') drawCurve(ctx, mark);
    if (face.triangle) {
      drawPolygon(ctx, inked(HUES.green.soft, 6), [43, -68], [65, -29], [21, -29]);
    }
  });
}

function drawDots(ctx: Context, count: number, fill: string): void {
  for (const place of [...itemAt(DOTS, count - 1)].map(Number)) {
    drawCircle(ctx, 25 * ((place % 3) - 1), 25 * (Math.floor(place / 3) - 1), 11, { fill });
  }
}

function drawCarry(ctx: Context, color: string, heading: number): void {
  const along = (length: number) => moved([0, 0], heading, length);
  drawLine(ctx, color, 14, along(-28), along(10));
  drawArrowhead(ctx, along(38), heading, 36, { fill: color });
}

function drawCurve(ctx: Context, color: string): void {
  ctx.beginPath();
  ctx.moveTo(-28, 24);
  ctx.bezierCurveTo(-34, -32, 16, -36, 17, 2);
  paint(ctx, { line: { color, width: 13 } });
  drawArrowhead(ctx, [18, 32], Math.PI / 2, 33, { fill: color });
}

export function drawArrowhead(
  ctx: Context,
  tip: Point,
  angle: number,
  length: number,
  style: Paint,
): void {
  // Without the notch, a triangle on a hex grid points three ways at once.
  const back = (spread: number, share: number) => moved(tip, angle + spread, -share * length);
  drawPolygon(ctx, style, tip, back(-0.55, 1.3), back(0, 0.85), back(0.55, 1.3));
}

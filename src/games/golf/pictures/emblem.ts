import type { Context } from '../../../drawing/canvas.js';
import { PALETTE } from '../../../drawing/palette.js';
import { drawCircle, drawPolygon, type Point } from '../../../drawing/shapes.js';
import { drawLabel } from '../../../drawing/text.js';
import { cheapest } from '../../../engine/lists.js';
import { DIRECTIONS } from '../rules/course/hex.js';
import { type Hole, hexesOf } from '../rules/course/hole.js';
import { angleOf, type Frame, gap, HEADER_HEIGHT, moved, WIDTH } from './frame.js';

const REACH = 124;

/** The compass and the game's name, in the emptiest corner of the map if there is room. */
export function drawEmblem(ctx: Context, frame: Frame, hole: Hole): void {
  const land = hexesOf(hole).map(({ hex }) => frame.at(hex));
  const room = (corner: Point) => Math.min(...land.map((point) => gap(point, corner)));
  const corners = [REACH + 8, WIDTH - REACH - 8].flatMap((x) =>
    [HEADER_HEIGHT + REACH, frame.bottom - REACH].map((y): Point => [x, y]),
  );
  const [x, y] = cheapest(corners, (corner) => -room(corner));
  if (room([x, y]) < REACH + frame.step * 0.8) return;
  drawCompass(ctx, [x, y - 22]);
  drawLabel(ctx, 'ROLL IN ONE', [x, y + 84], 32);
}

function drawCompass(ctx: Context, center: Point): void {
  drawCircle(ctx, ...center, 32, { line: { color: PALETTE.faintInk, width: 3 } });
  for (const direction of DIRECTIONS) {
    const angle = angleOf(direction);
    const half = (side: number) => [
      center,
      moved(center, angle, 50),
      moved(center, angle + (side * Math.PI) / 6, 18),
    ];
    drawPolygon(ctx, { fill: PALETTE.ink }, ...half(1));
    drawPolygon(ctx, { fill: PALETTE.darkAsh }, ...half(-1));
    const letters = direction.split('-').map((word) => word.charAt(0).toUpperCase());
    drawLabel(ctx, letters.join(''), moved(center, angle, 72), 26, PALETTE.slate);
  }
}

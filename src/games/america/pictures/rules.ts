import type { Context } from '../../../drawing/canvas.js';
import { HUES, PALETTE } from '../../../drawing/palette.js';
import type { Scene } from '../../../drawing/scene.js';
import { drawBox, drawLine, drawRect, drawScaled, inked } from '../../../drawing/shapes.js';
import { drawLabel } from '../../../drawing/text.js';
import type { PowerSet } from '../rules/map.js';
import { SHEET_WIDTH } from './layout.js';
import { drawMark } from './marks.js';

const HEIGHT = 340;
const SIDE = 160;
const MIDDLE = 128;

const EXAMPLES = [
  { value: 4, caption: 'Fits' },
  { value: 5, caption: 'Too far apart', refused: true },
  { value: 6, caption: 'With a guard', guarded: true },
];

/** What may be written beside a 3. */
export function rulesScene(powers: PowerSet): Scene {
  const shown = EXAMPLES.filter(({ guarded }) => !guarded || powers === 'all');
  return {
    width: SHEET_WIDTH,
    height: HEIGHT,
    backdrop: {
      key: 'america:rules',
      draw: (ctx) => drawRect(ctx, PALETTE.sea, 0, 0, SHEET_WIDTH, HEIGHT),
    },
    draw(ctx) {
      for (const [index, { value, caption, refused, guarded = false }] of shown.entries()) {
        const x = ((index + 0.5) * SHEET_WIDTH) / shown.length;
        const color = refused ? PALETTE.alarm : PALETTE.ink;
        drawPlace(ctx, x - SIDE / 2, HUES.green.tint, { value: 3, guarded: false }, PALETTE.ink);
        drawPlace(ctx, x + SIDE / 2, HUES.blue.tint, { value, guarded }, color);
        if (refused) drawLine(ctx, color, 9, [x + 28, MIDDLE + 52], [x + SIDE - 28, MIDDLE - 52]);
        drawLabel(ctx, caption, [x, 274], 52, color);
      }
    },
  };
}

function drawPlace(
  ctx: Context,
  x: number,
  fill: string,
  number: { readonly value: number; readonly guarded: boolean },
  color: string,
): void {
  const box = { x: x - SIDE / 2, y: MIDDLE - SIDE / 2, width: SIDE, height: SIDE };
  drawBox(ctx, box, 0, inked(fill, 6));
  drawScaled(ctx, [x, MIDDLE], 220, () =>
    drawMark(ctx, [0, 0], { kind: 'number', ...number }, color),
  );
}

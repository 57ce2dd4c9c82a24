import type { Context } from '../../../drawing/canvas.js';
import { HUES, PALETTE } from '../../../drawing/palette.js';
import type { Scene } from '../../../drawing/scene.js';
import { drawBox, drawLine, drawRect, drawScaled, inked } from '../../../drawing/shapes.js';
import { drawFittedText } from '../../../drawing/text.js';
import type { Translate } from '../../../locale/translate.js';
import type { PowerSet } from '../rules/map.js';
import { SHEET_WIDTH } from './layout.js';
import { drawMark } from './marks.js';

const HEIGHT = 340;
const SIDE = 160;
const MIDDLE = 128;

const EXAMPLES = [
  { value: 4, caption: 'america-picture-fits', refused: false, guarded: false },
  { value: 5, caption: 'america-picture-too-far', refused: true, guarded: false },
  { value: 6, caption: 'america-picture-guarded', refused: false, guarded: true },
] as const;
const CAPTION = { size: 52, weight: 'heavy', align: 'center' } as const;

/** What may be written beside a 3. */
export function rulesScene(t: Translate, powers: PowerSet): Scene {
  const shown = EXAMPLES.filter(({ guarded }) => !guarded || powers === 'all');
  const width = SHEET_WIDTH / shown.length - 24;
  return {
    width: SHEET_WIDTH,
    height: HEIGHT,
    backdrop: {
      key: 'america:rules',
      draw: (ctx) => drawRect(ctx, PALETTE.sea, 0, 0, SHEET_WIDTH, HEIGHT),
    },
    draw(ctx) {
      for (const [index, { value, caption, refused, guarded }] of shown.entries()) {
        const x = ((index + 0.5) * SHEET_WIDTH) / shown.length;
        const color = refused ? PALETTE.alarm : PALETTE.ink;
        drawPlace(ctx, x - SIDE / 2, HUES.green.tint, { value: 3, guarded: false }, PALETTE.ink);
        drawPlace(ctx, x + SIDE / 2, HUES.blue.tint, { value, guarded }, color);
        if (refused) drawLine(ctx, color, 9, [x + 28, MIDDLE + 52], [x + SIDE - 28, MIDDLE - 52]);
        drawFittedText(ctx, t(caption), x, 274, { ...CAPTION, color, width });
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

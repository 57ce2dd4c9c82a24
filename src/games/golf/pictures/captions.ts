import type { Context } from '../../../drawing/canvas.js';
import { PALETTE } from '../../../drawing/palette.js';
import type { Point } from '../../../drawing/shapes.js';
import { drawFittedText } from '../../../drawing/text.js';

/** Heavy type around its center, for words whose length depends on the language. */
export function drawCaption(
  ctx: Context,
  text: string,
  at: Point,
  size: number,
  width: number,
  color: string = PALETTE.ink,
): void {
  drawFittedText(ctx, text, ...at, {
    size: Math.round(size),
    color,
    weight: 'heavy',
    align: 'center',
    width,
  });
}

import type { Context } from '../../../drawing/canvas.js';
import { HUES, PALETTE } from '../../../drawing/palette.js';
import { piece } from '../../../drawing/record/piece.js';
import { drawCircle, drawLine, drawTile } from '../../../drawing/shapes.js';
import { drawLabel } from '../../../drawing/text.js';
import type { DieColor } from '../rules/dice.js';
import type { SheetView } from './sheet-view.js';
import { drawSymbol } from './symbols.js';

type ShownDie = SheetView['dice'][number];

const SIDE = 112;
const SMALL_SIDE = 44;

export const drawDie = piece((ctx, { die, state }: ShownDie, x: number, y: number) => {
  const resolved = state === 'resolved';
  const { face, ink } = resolved
    ? { face: PALETTE.paper, ink: PALETTE.faintInk }
    : colorsOf(die.color);
  if (state === 'chosen') {
    drawTile(ctx, x, y, SIDE + 26, { fill: PALETTE.white, line: { color: PALETTE.ink, width: 7 } });
  }
  const edge = resolved ? PALETTE.darkAsh : PALETTE.ink;
  drawTile(ctx, x, y, SIDE, { fill: face, line: { color: edge, width: 4 } });
  drawSymbol(ctx, die.color, x - 27, y - 29, { radius: 17, paint: ink });
  drawLabel(ctx, String(die.value), [x + 17, y + 13], 86, ink);
  if (resolved) drawTick(ctx, x + SIDE / 2 - 8, y - SIDE / 2 + 8);
});

/** A die that has not been rolled yet. */
export const drawBagDie = piece((ctx, color: DieColor, x: number, y: number) => {
  const { face, ink } = colorsOf(color);
  drawTile(ctx, x, y, SMALL_SIDE, { fill: face, line: { color: PALETTE.ink, width: 3 } });
  drawSymbol(ctx, color, x, y, { radius: 14, paint: ink });
});

function colorsOf(color: DieColor): { face: string; ink: string } {
  if (color === 'wild') return { face: PALETTE.white, ink: PALETTE.ink };
  const pale = color === 'yellow' || color === 'orange';
  return { face: HUES[color].strong, ink: pale ? PALETTE.ink : PALETTE.white };
}

function drawTick(ctx: Context, x: number, y: number): void {
  drawCircle(ctx, x, y, 20, { fill: PALETTE.ink });
  drawLine(ctx, PALETTE.white, 5, [x - 9, y + 1], [x - 3, y + 8], [x + 9, y - 7]);
}

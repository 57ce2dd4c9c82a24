import type { Context } from '../../../drawing/canvas.js';
import { drawableName } from '../../../drawing/names.js';
import { PALETTE } from '../../../drawing/palette.js';
import { piece } from '../../../drawing/record/piece.js';
import { drawCross, drawRoundedBox } from '../../../drawing/shapes.js';
import { drawFittedText, drawLabel } from '../../../drawing/text.js';
import type { Translate } from '../../../locale/translate.js';
import { countCrosses } from '../rules/sheet.js';
import { HEADER_HEIGHT, MARGIN, SHEET_WIDTH } from './layout.js';
import type { SheetView } from './sheet-view.js';

const MIDDLE = HEADER_HEIGHT / 2;
const NOTE_WIDTH = 280;
const SCORE = { left: SHEET_WIDTH - MARGIN - 164, width: 164, height: 72 };

/** Whose sheet it is, and their crosses. */
export function drawHeader(
  t: Translate,
  ctx: Context,
  view: Pick<SheetView, 'player' | 'sheet'> & { score?: number },
): void {
  const { sheet, score = countCrosses(sheet) } = view;
  const toCome = score - countCrosses(sheet);
  const note = { size: 36, color: PALETTE.gold, align: 'right', width: NOTE_WIDTH } as const;
  if (toCome > 0)
    drawFittedText(
      ctx,
      t('america-picture-to-come', { count: toCome }),
      SCORE.left - 18,
      MIDDLE,
      note,
    );
  drawFittedText(ctx, drawableName(view.player), MARGIN, MIDDLE, {
    size: 60,
    color: PALETTE.paper,
    weight: 'heavy',
    width: SCORE.left - 2 * MARGIN - (toCome > 0 ? NOTE_WIDTH : 0),
  });
  drawScore(ctx, score);
}

const drawScore = piece((ctx, crosses: number) => {
  drawRoundedBox(ctx, [SCORE.left + SCORE.width / 2, MIDDLE], SCORE.width, SCORE.height, {
    fill: PALETTE.paper,
  });
  drawCross(ctx, SCORE.left + 39, MIDDLE, 15, { line: { color: PALETTE.alarm, width: 9 } });
  drawLabel(ctx, String(crosses), [SCORE.left + 111, MIDDLE], 60);
});

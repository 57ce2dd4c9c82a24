import type { Scene } from '../../../drawing/scene.js';
import type { Translate } from '../../../locale/translate.js';
import { drawBoard, drawBoardWords } from './board.js';
import { drawHeader } from './header.js';
import { SHEET_WIDTH, TRAY_HEIGHT, trayTop } from './layout.js';
import { drawMarks } from './marks.js';
import type { SheetView } from './sheet-view.js';
import { drawTray } from './tray.js';

export function sheetScene(t: Translate, view: SheetView): Scene {
  const map = view.map.file;
  return {
    width: SHEET_WIDTH,
    height: trayTop(map) + TRAY_HEIGHT,
    mostBytes: 65 * 1024,
    backdrop: { key: `america:${view.map.id}`, draw: (ctx) => drawBoard(ctx, map) },
    draw(ctx) {
      drawBoardWords(t, ctx, view.map);
      drawHeader(t, ctx, view);
      drawMarks(ctx, view);
      ctx.save();
      ctx.translate(0, trayTop(map));
      drawTray(t, ctx, view);
      ctx.restore();
    },
  };
}

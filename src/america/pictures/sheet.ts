import { PALETTE } from '../../drawing/palette.js';
import type { Scene } from '../../drawing/scene.js';
import type { SheetView } from './sheet-view.js';

export function sheetScene(view: SheetView): Scene {
  return {
    width: 1200,
    height: 1000,
    backdrop: {
      key: `america:${view.mapId}`,
      draw(ctx) {
        ctx.fillStyle = PALETTE.paper;
        ctx.fillRect(0, 0, 1200, 1000);
      },
    },
    draw() {},
  };
}

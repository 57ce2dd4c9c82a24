import { PALETTE } from '../../drawing/palette.js';
import type { Scene } from '../../drawing/scene.js';

export function clubsScene(): Scene {
  return {
    width: 1200,
    height: 800,
    backdrop: {
      key: 'golf:clubs',
      draw(ctx) {
        ctx.fillStyle = PALETTE.paper;
        ctx.fillRect(0, 0, 1200, 800);
      },
    },
    draw() {},
  };
}

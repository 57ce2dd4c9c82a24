import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { LIBRARY } from '../../src/drawing/canvas.js';
import { Renderer } from '../../src/drawing/renderer.js';

test('a scene is drawn over its backdrop, from a fresh context', async () => {
  const image = await loadImage(
    await new Renderer(LIBRARY).render({
      width: 2,
      height: 1,
      backdrop: {
        key: 'test:white',
        draw(ctx) {
          ctx.fillStyle = '#ffffff';
          ctx.fillRect(0, 0, 2, 1);
          ctx.translate(5, 5);
        },
      },
      draw(ctx) {
        ctx.fillStyle = '#1d2a44';
        ctx.fillRect(1, 0, 1, 1);
      },
    }),
  );

  const ctx = createCanvas(2, 1).getContext('2d');
  ctx.drawImage(image, 0, 0);
  expect([image.width, image.height]).toEqual([2, 1]);
  expect([...ctx.getImageData(0, 0, 2, 1).data]).toEqual([255, 255, 255, 255, 29, 42, 68, 255]);
});

import { GifReader } from 'omggif';
import { expect, test } from 'vitest';
import { renderGif } from '../../src/drawing/gif.js';
import { withBitmap } from '../../src/drawing/renderer.js';
import { drawCircle, drawRect } from '../../src/drawing/shapes.js';
import { range, sum } from '../../src/engine/lists.js';

const stills = range(9).map((step) => ({
  milliseconds: 100,
  scene: () => ({
    width: 400,
    height: 200,
    backdrop: { key: 'gif test', draw: (ctx) => drawRect(ctx, '#f0e0c0', 0, 0, 400, 200) },
    // The first two are alike.
    draw: (ctx) => drawCircle(ctx, 40 * Math.max(1, step), 100, 30, { fill: '#2040d0' }),
  }),
}));
const atOnce = async (work) => work();

function pixelsOf({ scene }) {
  let pixels: Buffer;
  withBitmap(scene(), ({ width, rows, table }) => {
    const indexes = rows.filter((_, at) => at % (width + 1) > 0);
    pixels = Buffer.from(
      Uint32Array.from(indexes, (index) => table.colors[index] | 0xff000000).buffer,
    );
  });
  return pixels;
}

function played(bytes: Buffer) {
  const gif = new GifReader(bytes);
  const canvas = Buffer.alloc(4 * gif.width * gif.height);
  return range(gif.numFrames()).map((frame) => {
    gif.decodeAndBlitFrameRGBA(frame, canvas);
    return { pixels: Buffer.from(canvas), milliseconds: 10 * gif.frameInfo(frame).delay };
  });
}

test('played back, each frame is its still to the pixel', async () => {
  const frames = played(await renderGif(stills, atOnce));
  expect(frames.map(({ pixels }, frame) => pixels.equals(pixelsOf(stills[frame])))).toEqual(
    stills.map(() => true),
  );
});

test('one that is too heavy loses frames, but not its end or its length', async () => {
  const mostBytes = (await renderGif(stills, atOnce)).length - 1;
  const bytes = await renderGif(stills, atOnce, mostBytes);
  const frames = played(bytes);

  expect(bytes.length).toBeLessThanOrEqual(mostBytes);
  expect([frames.length, sum(frames.map(({ milliseconds }) => milliseconds))]).toEqual([5, 900]);
  expect(frames.at(-1).pixels.equals(pixelsOf(stills.at(-1)))).toBe(true);
});

import { PNG } from 'pngjs';
import { expect, test, vi } from 'vitest';
import { CANVAS_LIBRARY } from '../../src/drawing/canvas.js';
import { renderPng } from '../../src/drawing/renderer.js';
import type { Scene } from '../../src/drawing/scene.js';
import { sheetScene } from '../../src/games/america/pictures/sheet.js';
import { POWERS } from '../../src/games/america/rules/sheet.js';

const BLOCK = 9;
// The libraries smooth edges and place letters a little differently.
const TOLERANCE = 48;

const sheet = (texas: 4 | 5) =>
  sheetScene({
    mapId: 'usa',
    player: { name: 'Zoë', username: 'zoe' },
    sheet: {
      marks: {
        TX: { kind: 'number', value: texas, guarded: false },
        OK: { kind: 'number', value: 1, guarded: true },
        NY: { kind: 'cross' },
      },
      powers: { colorChange: 3, guard: 2, dupe: 3 },
    },
    powers: POWERS,
    roll: 5,
    dice: [
      { die: { color: 'green', value: 4 }, state: 'chosen' },
      { die: { color: 'wild', value: 6 }, state: 'resolved' },
    ],
    bag: ['orange', 'blue', 'red'],
    latest: ['OK'],
    score: 1,
    takes: { NM: [], OK: [3, 4] },
    lit: { action: 'write', areas: ['WY', 'NE'] },
  });

/** The drawing code loaded afresh, where node-canvas is not to be found. */
async function withoutNodeCanvas() {
  const { createRequire } = await import('node:module');
  const hidingCanvas = (from: string) =>
    new Proxy(createRequire(from), {
      apply: (require, _, [name]) => require(name === 'canvas' ? './absent' : name),
    });
  vi.resetModules();
  vi.doMock('node:module', () => ({ createRequire: hidingCanvas }));
  const { CANVAS_LIBRARY: library } = await import('../../src/drawing/canvas.js');
  const { renderPng: render } = await import('../../src/drawing/renderer.js');
  return { library, render };
}

/** The most that any small square differs in its mean red, green or blue, out of 255. */
function difference(first: Buffer, second: Buffer): number {
  const [a, b] = [first, second].map((png) => PNG.sync.read(png));
  expect([b.width, b.height]).toEqual([a.width, a.height]);
  const columns = Math.ceil(a.width / BLOCK);
  const sums = new Int32Array(columns * Math.ceil(a.height / BLOCK) * 4);
  for (let byte = 0; byte < a.data.length; byte++) {
    const [x, y] = [(byte >> 2) % a.width, Math.floor((byte >> 2) / a.width)];
    const block = Math.floor(y / BLOCK) * columns + Math.floor(x / BLOCK);
    sums[block * 4 + (byte & 3)] += a.data[byte] - b.data[byte];
  }
  return sums.reduce((most, sum) => Math.max(most, Math.abs(sum)), 0) / BLOCK ** 2;
}

test.runIf(CANVAS_LIBRARY === 'canvas')('the spare canvas draws the same sheet', async () => {
  const spare = await withoutNodeCanvas();
  const against = async (scene: Scene) =>
    difference(await renderPng(sheet(4)), await spare.render(scene));

  expect(spare.library).toBe('@napi-rs/canvas');
  expect(await against(sheet(4))).toBeLessThan(TOLERANCE);
  expect(await against(sheet(5)), 'one wrong digit would show').toBeGreaterThan(TOLERANCE);
});

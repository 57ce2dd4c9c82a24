import { basename } from 'node:path';
import { openSync } from 'fontkit';
import { PNG } from 'pngjs';
import { expect, test, vi } from 'vitest';
import { CANVAS_LIBRARY, installedLibraries } from '../../src/drawing/canvas.js';
import { Renderer, renderPng } from '../../src/drawing/renderer.js';
import type { Scene } from '../../src/drawing/scene.js';
import { drawRect } from '../../src/drawing/shapes.js';
import { drawText } from '../../src/drawing/text.js';
import { mapById } from '../../src/games/america/maps/maps.js';
import { sheetScene } from '../../src/games/america/pictures/sheet.js';
import { POWERS } from '../../src/games/america/rules/sheet.js';
import { english } from '../../src/locale/catalogue.js';

vi.mock('fontkit', { spy: true });

const BLOCK = 9;
// The libraries smooth edges and place letters a little differently.
const TOLERANCE = 48;

const sheet = (texas: 4 | 5) =>
  sheetScene(english, {
    map: mapById('usa'),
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

const line = (text: string): Scene => ({
  width: 450,
  height: 90,
  backdrop: { key: 'white', draw: (ctx) => drawRect(ctx, '#fff', 0, 0, 450, 90) },
  draw: (ctx) => drawText(ctx, text, 10, 45, { size: 40, color: '#000' }),
});

// First, and in this file, since it needs a process that has loaded no font but the main one.
test('a font loads when first needed, and serves the canvases that exist already', async () => {
  const opened = () => vi.mocked(openSync).mock.calls.map(([path]) => basename(path).split('_')[0]);
  const early = installedLibraries().map((library) => new Renderer(library));
  const drawn = (renderers: Renderer[], text: string) =>
    Promise.all(renderers.map((renderer) => renderer.render(line(text))));
  const english = await drawn(early, 'Zoë 🎲');
  expect(opened()).toEqual(['AtkinsonHyperlegibleNext']);

  const texts = ['Zoë 민준', 'Zoë ёж', 'Zoë さくら'];
  const first = [];
  for (const text of texts) first.push(await drawn(early, text));
  expect(opened().slice(1)).toEqual(['GothicA1', 'SourceSans3', 'MPLUS1p']);

  const late = installedLibraries().map((library) => new Renderer(library));
  for (const [n, text] of texts.entries()) expect(await drawn(late, text)).toEqual(first[n]);
  expect(await drawn(late, 'Zoë 🎲')).toEqual(english);
  for (const pngs of first) expect(difference(pngs[0], pngs.at(-1))).toBeLessThan(TOLERANCE);
});

test.runIf(CANVAS_LIBRARY === 'canvas')('the spare canvas draws the same sheet', async () => {
  const spare = await withoutNodeCanvas();
  const against = async (scene: Scene) =>
    difference(await renderPng(sheet(4)), await spare.render(scene));

  expect(spare.library).toBe('@napi-rs/canvas');
  expect(await against(sheet(4))).toBeLessThan(TOLERANCE);
  expect(await against(sheet(5)), 'one wrong digit would show').toBeGreaterThan(TOLERANCE);
});

import { inflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { america, GOLF, picturesOf } from '../../bench/pictures/games.js';
import { installedLibraries, LIBRARY, type Library } from '../../src/drawing/canvas.js';
import { HUES } from '../../src/drawing/palette.js';
import { Renderer, renderPng } from '../../src/drawing/renderer.js';
import { asSent, drawScene, type Scene } from '../../src/drawing/scene.js';
import { drawCircle } from '../../src/drawing/shapes.js';
import { range } from '../../src/engine/lists.js';
import { MAPS } from '../../src/games/america/maps/maps.js';
import { meadow, onPaper, scribble, swatches } from './scenes.js';

const SHEETS = picturesOf(america(1), 'test').map(({ scene }) => asSent(scene()));

function plainCanvas(library: Library, scene: Scene) {
  const canvas = library.createCanvas(scene.width, scene.height);
  drawScene(canvas.getContext('2d'), scene);
  return canvas;
}

/**
 * In levels of 255, of each pixel's worst channel. `flat` is the worst inside patches of color,
 * and `glaring` counts the pixels that are 12 off there, or 64 at an edge.
 */
function errorsOf(library: Library, scene: Scene, png: Buffer) {
  const { width, height } = scene;
  const plain = plainCanvas(library, scene).getContext('2d').getImageData(0, 0, width, height).data;
  const words = new Uint32Array(new Uint8Array(plain).buffer);
  const ours = PNG.sync.read(png);
  expect([ours.width, ours.height]).toEqual([width, height]);
  const around = [-2, -1, 1, 2].flatMap((step) => [step, step * width]);
  const errors = { mean: 0, worst: 0, flat: 0, glaring: 0 };
  for (let pixel = 0; pixel < words.length; pixel++) {
    let error = 0;
    for (let at = 4 * pixel; at < 4 * pixel + 4; at++) {
      error = Math.max(error, Math.abs(plain[at] - ours.data[at]));
    }
    errors.mean += error / words.length;
    errors.worst = Math.max(errors.worst, error);
    const flat = error > 0 && around.every((step) => words[pixel + step] === words[pixel]);
    if (flat) errors.flat = Math.max(errors.flat, error);
    if (error >= (flat ? 12 : 64)) errors.glaring++;
  }
  return errors;
}

const HOLE = picturesOf({ ...GOLF, options: { holes: 2, course: 'random' } }, 'test');
const PICTURES = [
  ...MAPS.map(({ id }) => [id, picturesOf(america(1, id), 'test', 25)[24]] as const),
  ['a course', HOLE[14]],
  [
    'an ended hole',
    HOLE.find((picture) => picture.scene().backdrop.key.startsWith('golf:hole-end')),
  ],
  ['a result', HOLE.find(({ name }) => name === 'result')],
] as const;

test.each(PICTURES)(
  '%s shows no loss, in at most three fifths of the bytes',
  async (_, picture) => {
    const scene = asSent(picture.scene());
    const png = await renderPng(picture.scene());
    const { mean, flat, glaring } = errorsOf(LIBRARY, scene, png);
    expect(mean).toBeLessThan(0.5);
    expect(flat).toBeLessThan(6);
    // Skia antialiases a few pixels differently when a drawing is moved.
    expect(glaring).toBeLessThanOrEqual(LIBRARY.name === 'canvas' ? 0 : 20);
    expect(png.length).toBeLessThan(0.6 * plainCanvas(LIBRARY, scene).toBuffer('image/png').length);
  },
);

test.each([
  ['sheet', picturesOf(america(1), 'size')],
  ['course', range(5).flatMap((game) => picturesOf(GOLF, `size ${game}`, 15))],
])('the median %s is 900 pixels wide, and at most 60 KiB', async (_, pictures) => {
  const pngs = [];
  for (const picture of pictures) pngs.push(await renderPng(picture.scene()));
  const median = pngs.sort((a, b) => a.length - b.length)[pngs.length >> 1];
  expect(PNG.sync.read(median).width).toBe(900);
  expect(median.length).toBeLessThanOrEqual(60 * 1024);
});

describe.each(installedLibraries())('with $name', (library) => {
  const renderer = new Renderer(library);
  const errors = async (scene: Scene) => errorsOf(library, scene, await renderer.render(scene));

  test('a sheet has its colors exact, and only its edges a little off', async () => {
    for (const scene of [SHEETS[0], SHEETS[20], SHEETS[21], SHEETS[35]]) {
      const { mean, worst, flat } = await errors(scene);
      expect(flat).toBe(0);
      expect(mean).toBeLessThan(0.5);
      // At this size, plain Skia differs from itself by over 50 when a sheet is moved by a pixel.
      expect(worst).toBeLessThan(library.name === 'canvas' ? 40 : 64);
    }
  });

  test('a sheet takes at most 60% of the bytes of a plain PNG', async () => {
    const plain = plainCanvas(library, SHEETS[20]).toBuffer('image/png');
    expect((await renderer.render(SHEETS[20])).length).toBeLessThan(0.6 * plain.length);
  });

  test('textures and translucent shading keep their colors', async () => {
    for (const turn of range(3)) {
      const { mean, worst, flat } = await errors(meadow('a', turn));
      expect(flat).toBeLessThan(12);
      expect(mean).toBeLessThan(1);
      expect(worst).toBeLessThan(64);
    }
  });

  test('every call of a context paints what it would on a canvas', async () => {
    // Skia antialiases a few pixels differently when a drawing is replayed.
    const allowed = library.name === 'canvas' ? 0 : 20;
    for (const seed of range(40)) {
      const { glaring } = await errors(scribble(String(seed), 40));
      expect(glaring, `seed ${seed}`).toBeLessThanOrEqual(allowed);
    }
  });

  test.each([
    [40, 'marks'],
    [150, 'marks'],
    [1000, 'marks'],
    [190, 'backdrop'],
    [1000, 'backdrop'],
  ] as const)('%i colors in the %s all show', async (count, layer) => {
    expect((await errors(swatches(count, layer))).flat).toBeLessThan(12);
  });

  test('a scene gives the same bytes whatever was drawn before', async () => {
    const scenes = [
      ...SHEETS.slice(18, 24),
      ...range(4).map((turn) => meadow(turn < 3 ? 'a' : 'b', turn)),
      ...range(60).map((n) => scribble(String(n % 6), 20 + n)),
    ];
    const backwards = new Renderer(library);
    const expected = await Promise.all(scenes.toReversed().map((scene) => backwards.render(scene)));
    for (const scene of scenes) {
      const png = await renderer.render(scene);
      expect(png.equals(expected.pop() as Buffer)).toBe(true);
      expect(png.equals(await renderer.render(scene))).toBe(true);
    }
  });

  test('a shape is painted by the canvas once, wherever it stands and in whatever color', async () => {
    let fills = 0;
    const counting = new Renderer({
      ...library,
      createMask(width, height) {
        const ctx = library.createMask(width, height);
        const fill = ctx.fill.bind(ctx);
        ctx.fill = (rule) => {
          fills++;
          fill(rule);
        };
        return ctx;
      },
    });
    for (const [n, { strong }] of Object.values(HUES).entries()) {
      const disc = (ctx) => drawCircle(ctx, 40.5 + 30 * n, 50 + n, 20, { fill: strong });
      await counting.render(onPaper(`disc:${n}`, disc));
    }
    // The other is the paper.
    expect(fills).toBe(2);
  });

  test.each([
    [1201, 700],
    [4001, 40],
    [4096, 40],
  ])('marks far apart keep their places on a picture of %i by %i', async (width, height) => {
    const scene: Scene = {
      width,
      height,
      backdrop: {
        key: 'test:wide',
        draw(ctx) {
          ctx.fillStyle = '#fbf5e6';
          ctx.fillRect(0, 0, width, height);
        },
      },
      draw(ctx) {
        ctx.rect(0.5, 0.5, 9, 9);
        ctx.rect(width - 9.5, height - 9.5, 20, 20);
        ctx.fill();
      },
    };
    expect((await errors(scene)).glaring).toBe(0);
  });

  test('a scene that throws spoils no other', async () => {
    const broken = onPaper('blank', (ctx) => {
      ctx.translate(9, 9);
      ctx.clip();
      throw new Error('Broken');
    });
    await expect(renderer.render(broken)).rejects.toThrow('Broken');
    const next = scribble('next', 30);
    expect((await renderer.render(next)).equals(await new Renderer(library).render(next))).toBe(
      true,
    );
  });

  test('a backdrop is drawn once, with hundreds of others in between', async () => {
    let drawn = 0;
    const scenes = range(200).map((n) =>
      onPaper(
        `counted:${n}`,
        () => {},
        () => drawn++,
      ),
    );
    for (const scene of [...scenes, ...scenes]) await renderer.render(scene);
    expect(drawn).toBe(200);
  });

  // pngjs stops before the checksum at the end of the stream; browsers do not.
  test('the rows are one valid zlib stream', async () => {
    const png = await renderer.render(SHEETS[20]);
    const parts = [];
    for (let at = 8; at < png.length; at += png.readUInt32BE(at) + 12) {
      if (png.toString('latin1', at + 4, at + 8) !== 'IDAT') continue;
      parts.push(png.subarray(at + 8, at + 8 + png.readUInt32BE(at)));
    }
    const { width, height } = SHEETS[20];
    expect(inflateSync(Buffer.concat(parts)).length).toBe((width + 1) * height);
  });
});

test.each(MAPS)('the busiest sheets of $name weigh at most 65 KiB', async ({ id }) => {
  const pictures = picturesOf(america(1, id), 'heavy', 30);
  for (const picture of pictures)
    expect((await renderPng(picture.scene())).length).toBeLessThanOrEqual(65 * 1024);
});

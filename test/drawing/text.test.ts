import { describe, expect, test } from 'vitest';
import { type Context, installedLibraries } from '../../src/drawing/canvas.js';
import { drawFittedText, drawText, textWidth } from '../../src/drawing/text.js';
import { blankContext, pixelsOf } from './pixels.js';

test.each([
  ['bold', 424],
  ['heavy', 442],
] as const)('%s text is set in our own font', (weight, width) => {
  const style = { size: 100, color: '#000', weight };
  expect(Math.abs(textWidth(blankContext(1, 1), 'Illinois 0', style) - width)).toBeLessThan(4);
});

test.each(['Wide words', 'W'.repeat(32), 'Калифорния 12', 'Kim 민준さん'.repeat(3)])(
  'fitted text stays within its width: %s',
  (text) => {
    const ctx = blankContext(400, 60);
    drawFittedText(ctx, text, 0, 30, { size: 40, color: '#000', width: 180 });
    const right = pixelsOf(ctx, 400, 60).reduce(
      (most, pixel, index) => (pixel === 0 ? most : Math.max(most, index % 400)),
      0,
    );
    expect(right).toBeGreaterThan(140);
    expect(right).toBeLessThanOrEqual(180);
  },
);

test.each(['𠮟', 'ｶﾞ', '한'.normalize('NFD'), 'ễ'.normalize('NFD')])(
  'fitted text is never cut inside %s',
  (letter) => {
    for (let width = 80; width < 140; width += 3) {
      const ctx = blankContext(1, 1);
      let drawn = '';
      ctx.fillText = (text) => {
        drawn += text;
      };
      drawFittedText(ctx, letter.repeat(20), 0, 0, { size: 40, color: '#000', width });
      expect(drawn).toMatch(new RegExp(`^(${letter.normalize('NFC')})+…$`, 'u'));
    }
  },
);

describe.each(installedLibraries())('with $name', (library) => {
  const style = { size: 40, color: '#000' };
  const pixels = (draw: (ctx: Context) => void) => {
    const ctx = library.createCanvas(400, 60).getContext('2d');
    draw(ctx);
    return pixelsOf(ctx, 400, 60);
  };

  test.each([
    ['A🎲ก⚽\u2068B\ud83c', 'AB'],
    ['1\u202f234', '1 234'],
    ['𝓐', 'A'],
  ])('%j is drawn as %j, with no box and no system font', (text, plain) => {
    const drawn = (words: string) => pixels((ctx) => drawText(ctx, words, 0, 30, style));
    expect(drawn(text)).toEqual(drawn(plain));
  });

  test.each([
    ['left', 0],
    ['center', 0.5],
    ['right', 1],
  ] as const)('mixed text aligned %s takes the room that was measured', (align, share) => {
    const text = 'Nж민さH';
    const width = textWidth(library.createCanvas(1, 1).getContext('2d'), text, style);
    const drawn = pixels((ctx) => drawText(ctx, text, 200, 30, { ...style, align }));
    const columns = [...drawn].flatMap((pixel, index) => (pixel === 0 ? [] : [index % 400]));
    expect(Math.abs(Math.min(...columns) - (200 - width * share))).toBeLessThan(5);
    expect(Math.abs(Math.max(...columns) - (200 + width * (1 - share)))).toBeLessThan(5);
  });
});

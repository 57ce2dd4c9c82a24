import { expect, test } from 'vitest';
import { drawFittedText, textWidth } from '../../src/drawing/text.js';
import { blankContext, pixelsOf } from './pixels.js';

test.each([
  ['bold', 424],
  ['heavy', 442],
] as const)('%s text is set in our own font', (weight, width) => {
  const style = { size: 100, color: '#000', weight };
  expect(Math.abs(textWidth(blankContext(1, 1), 'Illinois 0', style) - width)).toBeLessThan(4);
});

test.each(['Wide words', 'W'.repeat(32)])('fitted text stays within its width: %s', (text) => {
  const ctx = blankContext(400, 60);
  drawFittedText(ctx, text, 0, 30, { size: 40, color: '#000', width: 180 });
  const right = pixelsOf(ctx, 400, 60).reduce(
    (most, pixel, index) => (pixel === 0 ? most : Math.max(most, index % 400)),
    0,
  );
  expect(right).toBeGreaterThan(140);
  expect(right).toBeLessThanOrEqual(180);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hasGlyph } from '../../src/drawing/fonts.js';
import { drawableName } from '../../src/drawing/names.js';

test.each([
  ['Zoë O’Brien-Łukasz', 'Zoë O’Brien-Łukasz'],
  ['Jose\u0301', 'José'],
  ['Nguyễn', 'Nguyen'],
  ['𝓙𝓸𝓼𝓲𝓮 Ｂ', 'Josie B'],
  ['🎲 Dice 👨‍👩‍👧 Queen 🎲', 'Dice Queen'],
  ['two\nlines\u202e', 'two lines'],
  ['q\u0301\u0302\u0303x\u0336', 'qx'],
  ['さくら', 'user_1'],
  ['Дмитрий 2', 'user_1'],
  ['(🎲)', 'user_1'],
  ['', 'user_1'],
])('%j is drawn as %j', (name, drawn) => {
  expect(drawableName({ name, username: 'user_1' })).toBe(drawn);
});

test('a player with nothing drawable still has a name', () => {
  expect(drawableName({ name: '🎲', username: '骰' })).toBe('Player');
});

test('the font has Latin letters and lacks the rest', () => {
  expect([...'Az09_.éøß…'].every(hasGlyph)).toBe(true);
  expect([...'Жさ骰🎲\uffff'].some(hasGlyph)).toBe(false);
});

test('a name never shows as boxes', () => {
  const text = fc.string({ unit: 'binary' });
  fc.assert(
    fc.property(text, text, (name, username) => {
      const drawn = drawableName({ name, username });
      return drawn.length > 0 && [...drawn].every(hasGlyph);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

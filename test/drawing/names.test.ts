import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hasGlyph } from '../../src/drawing/fonts.js';
import { drawableName } from '../../src/drawing/names.js';

test.each([
  ['Zoë O’Brien-Łukasz', 'Zoë O’Brien-Łukasz'],
  ['Jose\u0301', 'José'],
  ['Nguyễn', 'Nguyễn'],
  ['𝓙𝓸𝓼𝓲𝓮 Ｂ', 'Josie B'],
  ['🎲 Dice 👨‍👩‍👧 Queen 🎲', 'Dice Queen'],
  ['two\nlines\u202e', 'two lines'],
  ['q\u0301\u0302\u0303x\u0336', 'qx'],
  ['さくら', 'さくら'],
  ['髙橋\u3000ｻｸﾗ', '髙橋 ｻｸﾗ'],
  ['Дмитрий 2', 'Дмитрий 2'],
  ['Αλέξης', 'Αλέξης'],
  ['김민준 ㅋㅋ'.normalize('NFD'), '김민준 ㅋㅋ'],
  ['Kim 민준さん', 'Kim 민준さん'],
  ['★ Ⓑob ❤️', 'Bob'],
  ['Alexander the Great ก', 'user_1'],
  ['Room ٣', 'user_1'],
  ['张伟', 'user_1'],
  ['Dana דנה', 'user_1'],
  ['🅹osie', 'user_1'],
  ['\u3164', 'user_1'],
  ['(🎲)', 'user_1'],
  ['', 'user_1'],
])('%j is drawn as %j', (name, drawn) => {
  expect(drawableName({ name, username: 'user_1' })).toBe(drawn);
});

test('a player with nothing drawable still has a name', () => {
  expect(drawableName({ name: '🎲', username: 'ก' })).toBe('?');
});

test('a username is not drawn by half either', () => {
  expect(drawableName({ name: '🎲', username: 'user_ก' })).toBe('?');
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

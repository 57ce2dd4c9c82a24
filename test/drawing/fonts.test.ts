import { type Font, openSync } from 'fontkit';
import { expect, test } from 'vitest';
import { installedLibraries } from '../../src/drawing/canvas.js';
import { hasGlyph, MAIN_TYPEFACE, TYPEFACES, typefaceOf } from '../../src/drawing/fonts.js';
import { textWidth } from '../../src/drawing/text.js';
import { range } from '../../src/engine/lists.js';

const between = (first: number, last: number) =>
  range(last - first + 1).map((n) => String.fromCodePoint(first + n));

// Rows 16 to 47 of JIS X 0208 hold the kanji of every prefecture, and all the Jōyō but these.
const OTHER_JOYO = '丼傲刹哺喩嗅嘲毀彙恣惧慄憬拉摯曖楷鬱璧瘍箋籠緻羞訃諧貪踪辣錮𠮟塡剝頰';
const COMMON_KANJI = new TextDecoder('euc-jp').decode(
  Uint8Array.from(range(2965).flatMap((n) => [0xb0 + Math.floor(n / 94), 0xa1 + (n % 94)])),
);

test.each([
  ['Latin', [...between(0x20, 0x7e), ...between(0xc0, 0x24f), ...between(0x1ea0, 0x1ef9)]],
  ['Greek', between(0x386, 0x3ce).filter((letter) => /\p{L}/u.test(letter))],
  ['Cyrillic', [...between(0x400, 0x45f), ...'ҐґӘәҚқҢңӨөҮүҰұ']],
  ['kana', [...between(0x3041, 0x3096), ...between(0x30a0, 0x30ff)]],
  ['kanji', [...COMMON_KANJI, ...OTHER_JOYO]],
  ['Japanese punctuation', [...between(0x3000, 0x301f), ...between(0xff01, 0xff9f)]],
  ['Hangul', [...between(0xac00, 0xd7a3), ...between(0x3131, 0x3163)]],
  ['quotation marks and spaces', [...'«»„“”‚‘’…–—№\u00a0\u202f']],
])('the fonts have %s', (_, characters) => {
  expect(characters.filter((character) => !hasGlyph(character))).toEqual([]);
});

test('the main font draws what it has', () => {
  expect(new Set([...'Az09_.éøßłğ…«„'].map(typefaceOf))).toEqual(new Set([MAIN_TYPEFACE]));
});

test('emoji, loose accents, invisible characters and other scripts are not drawn', () => {
  expect([...'🎲☕\u0301\u200b\u2068\u3164\uffffאعก'].filter(hasGlyph)).toEqual([]);
});

test.each(TYPEFACES)('$bold.family has the same characters in both weights', ({ bold, heavy }) => {
  const [first, second] = [bold, heavy].map(({ path }) => (openSync(path) as Font).characterSet);
  expect(second).toEqual(first);
});

test.each(installedLibraries())('$name takes letters from our own font files', (library) => {
  const ctx = library.createCanvas(1, 1).getContext('2d');
  for (const letter of 'WễЖξさ鬱ｻ𠮟김') {
    for (const weight of ['bold', 'heavy'] as const) {
      const font = openSync(typefaceOf(letter)[weight].path) as Font;
      const width = textWidth(ctx, letter, { size: 1000, color: '#000', weight });
      expect(
        Math.abs(width - (1000 * font.layout(letter).advanceWidth) / font.unitsPerEm),
      ).toBeLessThan(1.5);
    }
  }
});

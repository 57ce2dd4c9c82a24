import { FluentBundle, FluentResource } from '@fluent/bundle';
import { expect, test } from 'vitest';
import { mapById } from '../../../../src/games/america/maps/maps.js';
import { completeArea, readArea } from '../../../../src/games/america/screens/spellings.js';
import { readDie } from '../../../../src/games/america/screens/typed-moves.js';
import { english } from '../../../../src/locale/catalogue.js';
import { translator } from '../../../../src/locale/translate.js';

function speaking(locale: string, ...messages: string[]) {
  const bundle = new FluentBundle(locale, { useIsolating: false });
  bundle.addResource(new FluentResource(messages.join('\n')));
  return translator(bundle, () => {}, english);
}

const LANGUAGES = {
  de: speaking(
    'de',
    'america-area-usa-CA = Kalifornien',
    'america-area-japan-TKY = Tokio',
    'america-noun-prefecture = Präfektur',
    'america-color-green = grün',
    '    .aliases = grüne',
    'america-color-red = rot',
  ),
  ru: speaking('ru', 'america-area-usa-TX = Техас', 'america-noun-state = штат'),
  ja: speaking(
    'ja',
    'america-area-usa-TX = テキサス',
    'america-area-world-CHN = 中国',
    'america-area-world-CEU = 中央ヨーロッパ',
    'america-noun-state = 州',
    'america-noun-country = 国',
  ),
};

test.each([
  ['de', 'usa', 'Kalifornien', 'CA'],
  ['de', 'usa', 'California', 'CA'],
  ['de', 'usa', 'Calif', 'CA'],
  ['de', 'usa', 'ca', 'CA'],
  ['de', 'japan', 'Präfektur Tokio', 'TKY'],
  ['de', 'japan', 'Nara Prefecture', 'NAR'],
  ['ru', 'usa', 'техас', 'TX'],
  ['ru', 'usa', 'штат Техас', 'TX'],
  ['ja', 'usa', 'テキサス', 'TX'],
  ['ja', 'usa', 'てきさす州', 'TX'],
  ['ja', 'world', '中国', 'CHN'],
])('in %s, on the %s map, %j is %s', (locale, map, text, id) => {
  expect(readArea(LANGUAGES[locale], mapById(map), text)).toMatchObject({ value: { id } });
});

test("areas are suggested in the order of the reader's names", () => {
  const ids = completeArea(LANGUAGES.de, mapById('usa'), '').map(({ id }) => id);
  expect(ids[ids.indexOf('CA') + 1]).toBe('KS');
});

test.each([
  ['grün', ['green']],
  ['Grüne', ['green']],
  ['green 6', ['green']],
  ['rot', ['red']],
  ['６', ['green', 'wild']],
  ['rosa', []],
])('in German, the die %j is %j', (text, colors) => {
  const dice = [
    { color: 'green', value: 6 },
    { color: 'wild', value: 6 },
  ];
  expect(readDie(LANGUAGES.de, { dice }, text)).toEqual(colors);
});

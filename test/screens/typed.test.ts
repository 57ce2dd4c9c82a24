import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAPS } from '../../src/games/america/maps/maps.js';
import { completeTyped, readTyped } from '../../src/screens/text/typed.js';

const NAMES = [
  'Iowa',
  'Illinois',
  'Texas',
  'Hawaiʻi',
  'Łódź',
  'Gießen',
  'B7',
  'TX',
  'Москва',
  'おおさか',
];

const spell = (name: string) => ({ own: [name], other: [] });

test.each([
  ['ıowa', 'Iowa'],
  ['İLLİNOİS', 'Illinois'],
  ['ＴＥＸＡＳ', 'Texas'],
  ['ТХ', 'TX'],
  ['hawai’i', 'Hawaiʻi'],
  ['lodz', 'Łódź'],
  ['GIESSEN', 'Gießen'],
  ['b٧', 'B7'],
  ['МОСКВА', 'Москва'],
  ['ｵｵｻｶ', 'おおさか'],
])('%s is %s', (typed, name) => {
  expect(readTyped(typed, NAMES, spell)).toEqual({ ok: true, value: name });
});

// "Pain" is one thing in French, and another in English.
const THINGS = [
  { own: ['Pain'], other: ['Bread'] },
  { own: ['Douleur'], other: ['Pain'] },
  { own: ['緑4'], other: ['Green 4', 'g4'] },
];
const readThing = (text: string) => readTyped(text, THINGS, (thing) => thing);

test("the reader's own spelling wins over English, which is understood otherwise", () => {
  expect(readThing('pain')).toEqual({ ok: true, value: THINGS[0] });
  expect(readThing('bread')).toEqual({ ok: true, value: THINGS[0] });
  expect(completeTyped('pain', THINGS, (thing) => thing)).toEqual([THINGS[0], THINGS[1]]);
});

test('the beginning of a word that two languages share is asked about', () => {
  expect(readThing('pai')).toEqual({ ok: false, refusal: [THINGS[0], THINGS[1]] });
});

test.each(['緑４', 'Ｇ４', 'ｇｒｅｅｎ\u3000４', 'ｇｒｅ', '緑４\u3000（メモ）'])(
  'full-width letters, digits, spaces and brackets are read: %s',
  (typed) => {
    expect(readThing(typed)).toEqual({ ok: true, value: THINGS[2] });
  },
);

test('any area is offered for its name with two neighboring letters swapped', () => {
  const areas = MAPS.flatMap((map) => map.areas.map((area) => ({ map, area })));
  fc.assert(
    fc.property(fc.constantFrom(...areas), fc.nat(), ({ map, area }, place) => {
      const at = place % (area.name.length - 1);
      const typed = [...area.name].toSpliced(at, 2, area.name[at + 1], area.name[at]).join('');
      expect(completeTyped(typed, map.areas, ({ name }) => spell(name))).toContain(area);
    }),
    { seed: 13, numRuns: 300 },
  );
});

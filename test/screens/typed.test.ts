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
  expect(readTyped(typed, NAMES, (one) => [one])).toEqual({ ok: true, value: name });
});

test('any area is offered for its name with two neighboring letters swapped', () => {
  const areas = MAPS.flatMap((map) => map.areas.map((area) => ({ map, area })));
  fc.assert(
    fc.property(fc.constantFrom(...areas), fc.nat(), ({ map, area }, place) => {
      const at = place % (area.name.length - 1);
      const typed = [...area.name].toSpliced(at, 2, area.name[at + 1], area.name[at]).join('');
      expect(completeTyped(typed, map.areas, ({ name }) => [name])).toContain(area);
    }),
    { seed: 13, numRuns: 300 },
  );
});

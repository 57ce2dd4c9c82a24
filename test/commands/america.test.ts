import { expect, test } from 'vitest';
import { america } from '../../commands/america.js';
import { MAPS } from '../../src/games/america/maps/maps.js';
import { english } from '../../src/locale/catalogue.js';

const descriptionsOf = ({ description, options = [] }): string[] => [
  description,
  ...options.flatMap(descriptionsOf),
];

test("one command serves every map, so its descriptions use no map's word for an area", () => {
  const nouns = MAPS.flatMap(({ noun }) => [noun.one, noun.many]);
  const anyNoun = new RegExp(`\\b(${nouns.join('|')})\\b`, 'i');
  expect(descriptionsOf(america.definition(english)).filter((text) => anyNoun.test(text))).toEqual(
    [],
  );
});

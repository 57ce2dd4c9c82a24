import { expect, test } from 'vitest';
import { MAPS, mapById } from '../../../../src/games/america/maps/maps.js';
import {
  areaName,
  mapName,
  mapTitle,
  regionName,
} from '../../../../src/games/america/maps/names.js';
import { COLORS } from '../../../../src/games/america/rules/dice.js';
import { english, sourcesOf } from '../../../../src/locale/catalogue.js';

test('the English names are those of the map files, and there are no others', () => {
  const inFiles = MAPS.filter(({ id }) => english.optional(`america-map-${id}`)).flatMap((map) => [
    [`america-map-${map.id}`, [map.name]],
    [`america-title-${map.id}`, [map.title]],
    ...COLORS.map((color) => [`america-region-${map.id}-${color}`, [map.regionNames[color]]]),
    ...map.areas.map(({ id, name, aliases }) => [
      `america-area-${map.id}-${id}`,
      [name, ...aliases],
    ]),
  ]);
  const ids = sourcesOf('en-US')
    .get('america-maps.ftl')
    .match(/^[\w-]+(?= =)/gm);
  expect(Object.fromEntries(ids.map((id) => [id, english.spellings(id)]))).toEqual(
    Object.fromEntries(inFiles),
  );
});

test('a map with no messages goes by the names in its file', () => {
  const map = { ...mapById('japan'), id: 'homemade' };
  expect([
    mapName(english, map),
    mapTitle(english, map),
    regionName(english, map, 'green'),
    areaName(english, map, 'TKY'),
  ]).toEqual(['Japan', 'Rolling Japan', 'Kanto', 'Tokyo']);
});

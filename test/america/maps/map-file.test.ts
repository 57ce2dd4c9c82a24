import { expect, test } from 'vitest';
import { parseMapFile } from '../../../src/america/maps/map-file.js';
import { COLORS } from '../../../src/america/rules/dice.js';

const WEST = {
  id: 'W',
  name: 'West',
  color: 'orange',
  neighbors: ['E'],
  shape: ['2,2 10,2 16,14 2,14'],
  labelAt: [6, 5],
  markAt: [6, 9],
};
const EAST = {
  ...WEST,
  id: 'E',
  name: 'East',
  neighbors: ['W'],
  shape: ['11,4 24,4 24,10 14,10'],
};

function parse(east: object, west: object = {}) {
  const map = {
    name: 'Isle',
    title: 'Rolling Isle',
    noun: { one: 'parish', many: 'parishes' },
    powers: 'all',
    regions: Object.fromEntries(COLORS.map((color) => [color, color])),
    height: 20,
    titleAt: [70, 10],
    areas: [
      { ...WEST, ...west },
      { ...EAST, ...east },
    ],
  };
  return parseMapFile('isle.json', JSON.stringify(map));
}

test('neighbors may share part of a slanted edge, with no corner in common', () => {
  expect(parse({}).areas.map((area) => area.id)).toEqual(['W', 'E']);
});

test.each([
  [{ shape: ['30,2 40,2 40,10'] }, 'it shares no edge with its neighbor W'],
  [{ shape: ['16,14 24,14 24,18'] }, 'it shares no edge with its neighbor W'],
  [{ shape: ['11,4 24,4 24,21 14,10'] }, '24,21 is off the map, which is 100 by 20'],
  [{ markAt: [-1, 4] }, '-1,4 is off the map'],
  [{ shape: ['11,4 24,4'] }, 'shape.0: expected corners'],
  [{ shape: ['11,4 24.5,4 14,10'] }, 'shape.0: expected corners'],
  [{ color: 'pink' }, 'color'],
  [{ name: 'West' }, 'its name is used twice'],
  [{ neighbors: ['W', 'N'] }, 'its neighbor N does not exist'],
  [{ neighbors: ['W', 'E'] }, 'it borders itself'],
  [{ neighbors: ['W', 'W'] }, 'it lists W twice'],
])('a fault names the file and the area: %j', (east, fault) => {
  expect(() => parse(east)).toThrow(`isle.json: area E: ${fault}`);
});

test('a border is listed from both sides', () => {
  expect(() => parse({}, { neighbors: [] })).toThrow('area E: W does not list it back');
});

test('areas that share an edge must be neighbors', () => {
  expect(() => parse({ neighbors: [] }, { neighbors: [] })).toThrow(
    'area E: it shares an edge with W, which is not its neighbor',
  );
});

test('a file that is not JSON is named', () => {
  expect(() => parseMapFile('isle.json', '{')).toThrow('isle.json: SyntaxError');
});

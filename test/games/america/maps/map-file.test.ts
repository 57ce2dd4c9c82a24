import { expect, test } from 'vitest';
import { parseMapFile } from '../../../../src/games/america/maps/map-file.js';
import { COLORS } from '../../../../src/games/america/rules/dice.js';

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

function parse(east: object, west: object = {}, links: object[] = []) {
  const map = {
    name: 'Isle',
    title: 'Rolling Isle',
    noun: { one: 'parish', many: 'parishes' },
    powers: 'all',
    regions: Object.fromEntries(COLORS.map((color) => [color, color])),
    height: 20,
    titleAt: [70, 10],
    links,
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

const ISLAND = { shape: ['30,2 40,2 40,10 30,10'] };
const LINK = { between: ['W', 'E'], line: '6,6 35,6' };

test('a sea link stands in for a shared edge', () => {
  expect(parse(ISLAND, {}, [LINK]).links).toHaveLength(1);
});

test.each([
  [[{ ...LINK, line: '6,6 25,6' }], 'link W-E: its end at 25,6 is not inside E'],
  [[{ ...LINK, line: '35,6 6,6' }], 'link W-E: its end at 35,6 is not inside W'],
  [[{ ...LINK, line: '6,6 20,30 35,6' }], 'link W-E: 20,30 is off the map'],
  [[{ ...LINK, line: '6,6' }], 'link W-E: line: expected points'],
  [[{ ...LINK, between: ['W', 'N'] }], 'link W-N: N does not exist'],
  [[LINK, { between: ['E', 'W'], line: '35,7 6,7' }], 'link E-W: it is drawn twice'],
  [[{ line: '6,6 35,6' }], 'link number 1: between'],
])('a faulty link is named by its areas: %j', (links, fault) => {
  expect(() => parse(ISLAND, {}, links)).toThrow(`isle.json: ${fault}`);
});

test('a link joins neighbors that share no edge', () => {
  expect(() => parse({ ...ISLAND, neighbors: [] }, { neighbors: [] }, [LINK])).toThrow(
    'link W-E: W does not list E as a neighbor',
  );
  expect(() => parse({}, {}, [{ ...LINK, line: '6,6 20,6' }])).toThrow(
    'area E: it shares an edge with W, so it needs no link',
  );
});

test('a file that is not JSON is named', () => {
  expect(() => parseMapFile('isle.json', '{')).toThrow('isle.json: SyntaxError');
});

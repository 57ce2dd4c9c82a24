import { expect, test } from 'vitest';
import { range } from '../../../src/engine/lists.js';
import { distance, hexKey } from '../../../src/games/golf/rules/course/hex.js';
import {
  freeSlots,
  greenSpots,
  type Hole,
  hexesOf,
  parOf,
  TEE,
  terrainAt,
} from '../../../src/games/golf/rules/course/hole.js';
import { hexLabel, slotLetter } from '../../../src/games/golf/rules/course/labels.js';

const EMPTY: Hole = { tiles: [], green: null };
const SHORT: Hole = {
  tiles: [
    { id: 'pond', center: { q: 5, r: -2 }, rotation: 0 },
    { id: 'grove', center: { q: 7, r: 1 }, rotation: 3 },
  ],
  green: { q: 7, r: 1 },
};

test('tiles on the lattice meet without overlapping', () => {
  const tiles = freeSlots(EMPTY).map((center) => ({ id: 'meadow', center, rotation: 0 }));
  const hexes = hexesOf({ tiles, green: null }).map(({ hex }) => hex);
  expect(new Set(hexes.map(hexKey)).size).toBe(7 * 19);
  expect(hexes.filter((hex) => distance(hex, TEE) <= 4)).toHaveLength(61);
});

test('the green replaces its hex, and beyond the tiles is out of bounds', () => {
  expect(terrainAt(SHORT, TEE)).toBe('tee');
  expect(terrainAt(SHORT, { q: 5, r: -2 })).toBe('water');
  expect(terrainAt(SHORT, { q: 7, r: 1 })).toBe('green');
  expect(terrainAt(SHORT, { q: -3, r: 0 })).toBeUndefined();
});

test('free slots touch a tile, and are lettered in reading order', () => {
  expect(freeSlots(EMPTY).map(hexKey)).toEqual(['3,-5', '-2,-3', '5,-2', '-5,2', '2,3', '-3,5']);
  expect(freeSlots(SHORT)).toHaveLength(10);
  expect(freeSlots(SHORT)).not.toContainEqual({ q: 5, r: -2 });
  expect(range(3).map(slotLetter)).toEqual(['A', 'B', 'C']);
});

test('the green goes at least 6 from the tee', () => {
  expect(greenSpots(EMPTY)).toEqual([]);
  expect(Math.min(...greenSpots(SHORT).map((hex) => distance(hex, TEE)))).toBe(6);
});

test("par is the number of tiles with the tee's", () => {
  expect(parOf(SHORT)).toBe(3);
});

test('every hex has a label of its own, even on the tallest hole', () => {
  const tiles = [1, 2, 3, 4].map((n) => ({
    id: 'meadow',
    center: { q: 3 * n, r: -5 * n },
    rotation: 0,
  }));
  for (const hole of [SHORT, { tiles, green: null }]) {
    const labels = hexesOf(hole).map(({ hex }) => hexLabel(hole, hex));
    expect(new Set(labels).size).toBe(labels.length);
    for (const label of labels) expect(label).toMatch(/^[A-Z][1-9]\d?$/);
  }
  expect(hexLabel(EMPTY, TEE)).toBe('C3');
});

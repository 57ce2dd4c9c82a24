import { expect, test } from 'vitest';
import { itemAt } from '../../../src/engine/lists.js';
import { DIRECTIONS, neighbor, turned } from '../../../src/games/golf/rules/course/hex.js';
import { TEE } from '../../../src/games/golf/rules/course/hole.js';
import {
  groundOf,
  TEE_TILE,
  TILE_HEXES,
  TILES,
} from '../../../src/games/golf/rules/course/tiles.js';
import { english } from '../../../src/locale/catalogue.js';

test('there are at least 16 different tiles, with plain ids and short names', () => {
  const layouts = [...TILES.values()].map(({ rotations }) => rotations.map(String).sort()[0]);
  expect(new Set(layouts).size).toBe(TILES.size);
  expect(TILES.size).toBeGreaterThanOrEqual(16);
  for (const id of TILES.keys()) {
    expect(id).toMatch(/^[a-z]+(-[a-z]+)*$/);
    expect(english.optional(`golf-tile-${id}`)).toMatch(/^.{1,10}$/);
  }
});

test('a tile has 19 hexes, and only the tee tile has a tee, at its center', () => {
  for (const tile of [TEE_TILE, ...TILES.values()]) {
    const grounds = itemAt(tile.rotations, 0);
    expect(grounds).toHaveLength(19);
    expect(grounds.filter((ground) => ground === 'tee')).toHaveLength(tile === TEE_TILE ? 1 : 0);
  }
  expect(groundOf(TEE_TILE, 0, TEE)).toBe('tee');
});

test.each([
  ['fairway', 36],
  ['rough', 28],
  ['trees', 16],
  ['sand', 10],
  ['water', 10],
])('%s covers about %i in a hundred hexes', (terrain, share) => {
  const all = [...TILES.values()].flatMap(({ rotations }) => itemAt(rotations, 0));
  expect((100 * all.filter((ground) => ground === terrain).length) / all.length).toBeCloseTo(
    share,
    0,
  );
});

test('each rotation turns a tile a sixth clockwise', () => {
  for (const tile of TILES.values()) {
    for (const [rotation, grounds] of tile.rotations.entries()) {
      expect(TILE_HEXES.map((hex) => groundOf(tile, rotation, hex))).toEqual(grounds);
      for (const side of DIRECTIONS) {
        const before = neighbor(neighbor(TEE, side), turned(side, 1));
        const after = neighbor(neighbor(TEE, turned(side, -1)), side);
        expect(groundOf(tile, (rotation + 1) % 6, after)).toBe(groundOf(tile, rotation, before));
      }
    }
  }
});

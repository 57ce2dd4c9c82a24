import { expect, test } from 'vitest';
import { choose, seededDice, shuffle } from '../../../src/engine/dice.js';
import { range } from '../../../src/engine/lists.js';
import {
  DIRECTIONS,
  distance,
  type Hex,
  hexKey,
  neighbor,
} from '../../../src/games/golf/rules/course/hex.js';
import {
  freeSlots,
  greenSpots,
  type Hole,
  parOf,
  TEE,
  terrainAt,
} from '../../../src/games/golf/rules/course/hole.js';
import { surpriseHole } from '../../../src/games/golf/rules/course/surprise.js';
import { TILES } from '../../../src/games/golf/rules/course/tiles.js';

function build(seed: number, laid: number, offers = 5) {
  const dice = seededDice('surprise', seed);
  const offered = shuffle([...TILES.keys()], dice).slice(0, offers);
  let start: Hole = { tiles: [], green: null };
  for (const id of offered.slice(0, laid)) {
    const tile = { id, center: choose(freeSlots(start), dice), rotation: dice.pick(6) };
    start = { tiles: [...start.tiles, tile], green: null };
  }
  return { start, offered, hole: surpriseHole(start, offered.slice(laid), dice) };
}

const HOLES = range(200).map((seed) => build(seed, 0).hole);

function shareOf(holds: (hole: Hole) => boolean): number {
  return HOLES.filter(holds).length / HOLES.length;
}

function fairwayReachesGreen(hole: Hole): boolean {
  const reached = new Map<string, Hex>([[hexKey(TEE), TEE]]);
  for (const hex of reached.values()) {
    for (const next of DIRECTIONS.map((direction) => neighbor(hex, direction))) {
      if (terrainAt(hole, next) === 'green') return true;
      if (terrainAt(hole, next) === 'fairway') reached.set(hexKey(next), next);
    }
  }
  return false;
}

test.each([0, 1, 2, 3, 4])('a surprise finishes a legal hole from %i tiles', (laid) => {
  for (const seed of range(60)) {
    const { start, offered, hole } = build(seed, laid);
    expect(hole.tiles.slice(0, laid)).toEqual(start.tiles);
    expect([2, 3, 4]).toContain(hole.tiles.length);
    expect(new Set(hole.tiles.map(({ id }) => id)).size).toBe(hole.tiles.length);
    for (const [index, { id, center }] of hole.tiles.entries()) {
      expect(offered).toContain(id);
      expect(freeSlots({ tiles: hole.tiles.slice(0, index), green: null })).toContainEqual(center);
    }
    expect(greenSpots(hole)).toContainEqual(hole.green);
  }
});

test('with nothing on offer, a surprise only places the green', () => {
  const { start, hole } = build(1, 2, 2);
  expect(hole.tiles).toEqual(start.tiles);
});

test('surprises come in every length', () => {
  for (const par of [3, 4, 5]) expect(shareOf((hole) => parOf(hole) === par)).toBeGreaterThan(0.2);
});

test('the green is on the last tile, and rarely by the boundary', () => {
  const fromLastCenter = ({ tiles, green }: Hole) =>
    distance(tiles.at(-1)?.center ?? TEE, green ?? TEE);
  expect(shareOf((hole) => fromLastCenter(hole) <= 2)).toBe(1);
  expect(shareOf((hole) => fromLastCenter(hole) <= 1)).toBeGreaterThan(0.8);
});

test('on most holes the fairway runs unbroken from tee to green', () => {
  expect(shareOf(fairwayReachesGreen)).toBeGreaterThan(0.5);
});

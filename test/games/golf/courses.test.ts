import { describe, expect, test } from 'vitest';
import { cheapest, range } from '../../../src/engine/lists.js';
import { solvedPar, teeChoice } from '../../../src/games/golf/computer/par.js';
import { COURSES } from '../../../src/games/golf/courses/courses.js';
import { frameAround } from '../../../src/games/golf/pictures/frame.js';
import {
  freeSlots,
  greenSpots,
  type Hole,
  hexesOf,
  type Terrain,
} from '../../../src/games/golf/rules/course/hole.js';
import { TILES } from '../../../src/games/golf/rules/course/tiles.js';

const HAZARDS = { lakeside: 'water', pinewood: 'trees', dunes: 'sand' } as const;

function countOf(terrain: Terrain, holes: readonly Hole[]): number {
  return holes.flatMap(hexesOf).filter((patch) => patch.terrain === terrain).length;
}

test('there are three courses of nine holes, and no hole comes twice', () => {
  expect(COURSES.map(({ id }) => id)).toEqual(Object.keys(HAZARDS));
  expect(COURSES.map(({ holes }) => holes.length)).toEqual([9, 9, 9]);
  const layouts = COURSES.flatMap(({ holes }) => holes.map(({ tiles }) => JSON.stringify(tiles)));
  expect(new Set(layouts).size).toBe(27);
});

test('a short hole with one obvious tee shot poses no choice', () => {
  const tiles = [
    { id: 'meadow', center: { q: 5, r: -2 }, rotation: 0 },
    { id: 'avenue', center: { q: 7, r: 1 }, rotation: 0 },
  ];
  expect(teeChoice({ tiles, green: { q: 6, r: 0 } })).toBeNull();
});

describe.each(COURSES)('$id', ({ id, holes }) => {
  const hazard = HAZARDS[id];

  test(`has more ${hazard} than any other hazard, and than any other course`, () => {
    expect(cheapest(Object.values(HAZARDS), (each) => -countOf(each, holes))).toBe(hazard);
    expect(cheapest(COURSES, (course) => -countOf(hazard, course.holes)).id).toBe(id);
  });

  test('mixes pars 3, 4 and 5', () => {
    expect(new Set(holes.map(({ par }) => par))).toEqual(new Set([3, 4, 5]));
  });

  describe.each(holes.map((hole, index) => ({ hole, n: index + 1 })))('hole $n', ({ hole }) => {
    test('follows the rules of building', () => {
      const { tiles, green } = hole;
      expect([2, 3, 4]).toContain(tiles.length);
      expect(new Set(tiles.map((tile) => tile.id)).size).toBe(tiles.length);
      for (const [index, tile] of tiles.entries()) {
        expect([...TILES.keys()]).toContain(tile.id);
        expect(range(6)).toContain(tile.rotation);
        expect(freeSlots({ tiles: tiles.slice(0, index), green: null })).toContainEqual(
          tile.center,
        );
      }
      expect(greenSpots({ tiles, green: null })).toContainEqual(green);
    });

    test('is drawn large on a phone', () => {
      const { step, bottom } = frameAround(hexesOf(hole).map(({ hex }) => hex));
      expect(step).toBeGreaterThanOrEqual(60);
      expect(bottom).toBeLessThanOrEqual(1120);
    });

    test("has the solver's par", () => {
      expect(hole.par).toBe(solvedPar(hole));
    });

    test('poses a choice from the tee', () => {
      expect(teeChoice(hole)).not.toBeNull();
    });
  });
});

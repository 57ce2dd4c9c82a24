import { expect, test } from 'vitest';
import { seededDice } from '../../../../src/engine/dice.js';
import { range } from '../../../../src/engine/lists.js';
import { distance, neighbor } from '../../../../src/games/golf/rules/course/hex.js';
import { hexesOf, terrainAt } from '../../../../src/games/golf/rules/course/hole.js';
import { wayToGreen } from '../../../../src/games/golf/rules/course/way.js';
import { setUp } from '../../../../src/games/golf/rules/game.js';
import { viewOf } from '../../../../src/games/golf/rules/view.js';
import { turnPicture } from '../../../../src/games/golf/screens/pictures.js';
import { english } from '../../../../src/locale/catalogue.js';
import { go, lane } from '../rules/notation.js';

const SEATS = [{ name: 'Ann' }, { name: 'Bob' }];

test('in mid-flight the words have the ball where the picture has it', () => {
  const view = viewOf(go(lane('.A . ~ . G .B'), 'wood 1 3'), null);
  expect(turnPicture({ view, seats: SEATS, t: english }).alt).toBe(
    'Hole 1. Ann: in the air over water, heading east, 2 hexes from the green. Bob: rough, 1 hex from the green. The way to the green is 2 E. E: Green at 2. Goes out at 4.',
  );
});

test('the way to the green stays in bounds from every hex, where a straight line would not', () => {
  let detours = 0;
  for (const seed of range(40)) {
    const { hole } = setUp({ holes: 1, course: 'random' }, 1, seededDice('way', seed));
    for (let { hex: at } of hexesOf(hole)) {
      const steps = wayToGreen(hole, at).flatMap(({ direction, hexes }) =>
        Array(hexes).fill(direction),
      );
      if (steps.length > distance(at, hole.green)) detours++;
      const left = steps.filter((direction) => {
        at = neighbor(at, direction);
        return terrainAt(hole, at) === undefined;
      });
      expect([left, at]).toEqual([[], hole.green]);
    }
  }
  expect(detours).toBeGreaterThan(0);
});

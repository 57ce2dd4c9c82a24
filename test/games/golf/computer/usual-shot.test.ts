import { expect, test } from 'vitest';
import { range, sum } from '../../../../src/engine/lists.js';
import { swingOf } from '../../../../src/games/golf/computer/usual-shot.js';
import { TEE } from '../../../../src/games/golf/rules/course/hole.js';
import { hexesToGo } from '../../../../src/games/golf/rules/course/way.js';
import { shotOdds } from '../../../../src/games/golf/rules/shot/odds.js';
import { viewOf } from '../../../../src/games/golf/rules/view.js';
import { newGame } from '../rules/notation.js';

test('the usual tee shot heads along the hole, seldom risks much, and is seldom a putt', () => {
  const shots = range(100).map((seed) => {
    const view = viewOf(newGame(2, { course: 'random' }, `tee ${seed}`), null);
    const { club, direction } = swingOf(view, 0);
    const { ends, water, out } = shotOdds(view, 0, club, direction);
    const toGo = hexesToGo(view.hole);
    const gain = sum(ends.map(({ hex, chance }) => chance * (toGo(TEE) - toGo(hex))));
    return { club, gain, risk: water + out };
  });
  expect(Math.min(...shots.map(({ gain }) => gain))).toBeGreaterThan(0);
  expect(shots.filter(({ risk }) => risk > 1 / 3).length).toBeLessThanOrEqual(10);
  expect(shots.filter(({ club }) => club === 'putter').length).toBeLessThanOrEqual(5);
});

import { expect, test } from 'vitest';
import { LEVELS } from '../../../../src/engine/engine.js';
import { range } from '../../../../src/engine/lists.js';
import { reviewGolf } from '../../../../src/games/golf/computer/review.js';
import { estimate } from '../../../support/estimate.js';
import { historyOf } from './histories.js';

test('over 200 games, luck averages zero and the weaker level pays more for its choices', () => {
  const reviews = range(200).flatMap((game) => {
    const levels = range(1 + (game % 2)).map((seat) => LEVELS[(Math.floor(game / 2) + seat) % 3]);
    const rulesVersion = 1 + (Math.floor(game / 6) % 3);
    const { states, steps } = historyOf(`reviews:${game}`, levels, { rulesVersion });
    return levels.map((level, seat) => ({ level, ...reviewGolf(states, steps, seat) }));
  });
  const luck = estimate(reviews.map((review) => review.luck));
  const [easy, normal, expert] = ['easy', 'normal', 'expert'].map((name) =>
    estimate(reviews.filter(({ level }) => level === name).map(({ cost }) => cost)),
  );

  expect(luck.error).toBeGreaterThan(0);
  expect(Math.abs(luck.mean)).toBeLessThan(2.5 * luck.error);
  expect(easy.mean - normal.mean).toBeGreaterThan(3 * Math.hypot(easy.error, normal.error));
  expect(normal.mean - expert.mean).toBeGreaterThan(3 * Math.hypot(normal.error, expert.error));
});

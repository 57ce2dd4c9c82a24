import { expect, test } from 'vitest';
import { LEVELS } from '../../../../src/engine/engine.js';
import { range, sum } from '../../../../src/engine/lists.js';
import { playing } from '../../../../src/engine/simulation.js';
import { conclude } from '../../../../src/engine/thought.js';
import { expectedCrosses } from '../../../../src/games/america/computer/expert.js';
import { americaEngine } from '../../../../src/games/america/engine.js';
import { judgeRolls } from '../../../../src/games/america/review/analysis.js';
import { aloneAt, historyOf } from '../../../../src/games/america/review/history.js';
import { estimate } from '../../../support/estimate.js';

const options = { map: 'usa', powers: 'all', confirm: false };

test('over 200 games, luck averages zero, and the weaker level pays more for its choices', () => {
  const reviews = range(200).map((game) => {
    const level = LEVELS[game % 3];
    const { state, log } = conclude(
      playing(americaEngine, { seed: `reviews:${game}`, options, levels: [level] }),
    );
    const rolls = conclude(judgeRolls(state, conclude(historyOf(state, log, 0)).played));
    const start = expectedCrosses(options, aloneAt(state, 0).players[0].settled, 0, []);
    const cost = sum(rolls.map(({ cost }) => cost));
    return { level, cost, luck: americaEngine.outcome(state).finishes[0].score - start - cost };
  });
  const lucks = [
    reviews,
    ...LEVELS.map((name) => reviews.filter(({ level }) => level === name)),
  ].map((some) => estimate(some.map(({ luck }) => luck)));
  const [easy, normal, expert] = LEVELS.map((name) =>
    estimate(reviews.filter(({ level }) => level === name).map(({ cost }) => cost)),
  );

  for (const { mean, error } of lucks) expect(Math.abs(mean)).toBeLessThan(2.5 * error);
  expect(easy.mean - normal.mean).toBeGreaterThan(3 * Math.hypot(easy.error, normal.error));
  expect(normal.mean - expert.mean).toBeGreaterThan(3 * Math.hypot(normal.error, expert.error));
});

import { expect, test } from 'vitest';
import { range, sum } from '../../../../src/engine/lists.js';
import { playing } from '../../../../src/engine/simulation.js';
import { conclude } from '../../../../src/engine/thought.js';
import { americaEngine } from '../../../../src/games/america/engine.js';
import { MAPS } from '../../../../src/games/america/maps/maps.js';
import { countCrosses } from '../../../../src/games/america/rules/sheet.js';
import { certainCrosses } from '../../../../src/games/america/rules/standing.js';
import { viewOf } from '../../../../src/games/america/rules/view.js';
import { randomGame } from './random-games.js';

const scoreOf = (game) => {
  const view = viewOf(game, 0);
  return certainCrosses(view, view.hand.sheet, view.hand.open);
};

test.each(MAPS)(
  'on $name the certain crosses never fall, all come true, and leave little to the end',
  (map) => {
    const jumps = range(24).map((seed) => {
      const scores: number[] = [];
      const options = { map: map.id, powers: map.powers, confirm: false };
      const match = { seed: `${seed}`, options, levels: [seed % 2 ? 'easy' : 'normal'] };
      const { outcome } = conclude(
        playing(americaEngine, match, (before) => scores.push(scoreOf(before))),
      );
      const [{ score }] = outcome.finishes;
      expect([...scores, score]).toEqual([...scores, score].sort((a, b) => a - b));
      return score - scores.at(-1);
    });
    // The last die may be crossed, or not duped.
    expect(Math.max(...jumps)).toBeLessThanOrEqual(2);
    expect(sum(jumps) / jumps.length).toBeLessThan(1.5);
  },
);

test('with powers spent at random, they still never pass the final score', () => {
  for (const seed of range(20)) {
    const options = { map: 'usa', powers: 'all', confirm: false };
    const steps = randomGame({ seed: `${seed}`, seats: 1, options });
    const final = countCrosses(steps.at(-1).after.players[0].settled);
    const undone = steps.findLastIndex(({ entry }) => entry.move?.kind === 'undo');
    const starts = steps.filter(
      ({ before }, n) => n > undone || before.players[0].resolutions.length === 0,
    );
    expect(Math.max(...starts.map(({ before }) => scoreOf(before)))).toBeLessThanOrEqual(final);
  }
});

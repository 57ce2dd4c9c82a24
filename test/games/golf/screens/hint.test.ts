import { expect, test } from 'vitest';
import { seededDice } from '../../../../src/engine/dice.js';
import { conclude } from '../../../../src/engine/thought.js';
import { golfEngine } from '../../../../src/games/golf/engine.js';
import { golfPresentation } from '../../../../src/games/golf/presentation.js';
import { hint } from '../../../../src/games/golf/screens/hint.js';
import { english } from '../../../../src/locale/catalogue.js';
import { viewerAt } from '../../../../src/screens/presentation.js';
import { go, lane } from '../rules/notation.js';
import { randomGame } from '../rules/random-games.js';

function hintAt(state) {
  const seats = state.players.map((_, seat) => ({ name: `P${seat}`, username: `p${seat}` }));
  return conclude(
    hint(viewerAt(golfEngine, { id: 'f'.repeat(16), state, seats }, state.active, english)),
  );
}

test.each([1, 2, 3, 5])(
  'wherever random play leads %i, the hint is one legal move, which its button makes',
  (seats) => {
    const options = { holes: 2, course: 'designed' } as const;
    const steps = randomGame({ seed: `hints ${seats}`, seats, options }).slice(0, 120);

    expect(steps.length).toBeGreaterThan(20);
    for (const { before } of steps) {
      const { move, screen } = hintAt(before);
      const [[button]] = screen.rows;

      expect(golfEngine.play(before, before.active, move, seededDice('hint', 0)).ok).toBe(true);
      expect(golfPresentation.press(button.id.split(':').slice(5))).toEqual({ move });
      expect(screen.text).not.toMatch(/undefined|null|NaN/);
      expect(screen.text.split('\n')[0].length).toBeLessThan(180);
    }
  },
);

test('a shot comes with its odds and their picture', () => {
  const { screen } = hintAt(lane('.B . . . .A G . .'));

  expect(screen.text).toBe(
    '💡 **Aim east with the Putter.** Above all, it is more likely to get home: 67% against 0%.\n' +
      '**Putter, east:** green 67% · water 0% · out of bounds 0%\n-# Next best: Wedge E.',
  );
  expect(screen.pictures).toHaveLength(1);
});

test.each([
  ['.A G . . .B', 'backspin', 'putter ••', '**Play Backspin.** It brings your ball home.'],
  ['.A ~ . G . . .B', 'free-drop', 'putter •', '**Play Free Drop.** It gives back a cube'],
  ['.A . G .B ~ . .', 'fore', 'east', "It puts P1's ball in the water"],
  ['.A . . G . . .B', 'dead-stop', 'wood fly:→:→:→', '**Play Dead Stop.** It brings your ball'],
])('on %s with %s after %s: %s', (drawing, card, script, words) => {
  expect(hintAt(go(lane(drawing, { cards: [card] }), script)).screen.text).toContain(words);
});

import { expect, test } from 'vitest';
import { seededDice } from '../../../../src/engine/dice.js';
import { applyEntry, firstState } from '../../../../src/engine/log.js';
import { conclude } from '../../../../src/engine/thought.js';
import { golfEngine } from '../../../../src/games/golf/engine.js';
import { golfPresentation } from '../../../../src/games/golf/presentation.js';

const { options } = golfPresentation.daily;

/** Plays plainly, with so many idle taps before each shot. */
function play(seed: string, fidgets: number, choose = (view) => golfEngine.plainMove(view)) {
  let game = firstState(golfEngine, { seed, options, seats: 1 });
  const holes = new Set<string>();
  for (let index = 0; golfEngine.outcome(game) === null; index += 1 + fidgets) {
    holes.add(JSON.stringify(game.hole));
    const move = choose(golfEngine.view(game, 0));
    game = applyEntry(golfEngine, game, { kind: 'move', seat: 0, move }, { seed, index }).value;
  }
  return { holes: [...holes], game };
}

test('in the daily, the same shots meet the same luck however many taps lead to them', () => {
  expect(play('today', 3)).toEqual(play('today', 0));
  expect(play('tomorrow', 0).holes).not.toEqual(play('today', 0).holes);
});

test('other shots still meet the same holes and golfer, and the luck is in no view', () => {
  const random = seededDice('whim', 0);
  const easy = play('today', 0, (view) => conclude(golfEngine.think(view, 'easy', random)));
  const plain = play('today', 0);

  expect(easy.game.scorecard).not.toEqual(plain.game.scorecard);
  expect([easy.holes, easy.game.players[0].golfer]).toEqual([
    plain.holes,
    plain.game.players[0].golfer,
  ]);
  expect(JSON.stringify(golfEngine.view(plain.game, 0))).not.toContain(plain.game.luck);
});

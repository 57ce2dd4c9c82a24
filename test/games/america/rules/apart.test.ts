import fc from 'fast-check';
import { expect, test } from 'vitest';
import { choose, seededDice } from '../../../../src/engine/dice.js';
import { firstState } from '../../../../src/engine/log.js';
import { conclude } from '../../../../src/engine/thought.js';
import { americaEngine } from '../../../../src/games/america/engine.js';

const OPTIONS = { map: 'usa', powers: 'all', confirm: false };
const { sameDice } = americaEngine;

function moved(game, seat, random) {
  const move = conclude(americaEngine.think(americaEngine.view(game, seat), 'easy', random));
  return [americaEngine.play(game, seat, move).value, move];
}

test('at their own pace, no view changes with what another seat does or with dice yet to come', () => {
  const property = fc.property(
    fc.string(),
    fc.array(fc.nat(2), { minLength: 100, maxLength: 150 }),
    (seed, turns) => {
      const random = seededDice(seed, 'moves');
      let game = firstState(americaEngine, {
        seed,
        options: sameDice.atOwnPace(OPTIONS),
        seats: 3,
      });
      const told = (state, seat) => {
        const view = americaEngine.view(state, seat);
        return { ...view, players: view.players.map(({ finishedRoll, ...rest }) => rest) };
      };
      const blank = told(game, null);
      for (const seat of turns) {
        if (!americaEngine.awaited(game).seats.includes(seat)) continue;
        const other = (seat + 1) % 3;
        const before = told(game, other);
        [game] = moved(game, seat, random);
        const unseen = game.rolls.map((roll, index) =>
          game.players.every((player) => index > player.roll) ? game.rolls[0] : roll,
        );
        expect(told({ ...game, rolls: unseen }, other)).toEqual(before);
        expect(told(game, null)).toEqual(blank);
      }
      expect(blank.dice).toEqual([]);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 10 });
});

test('a latecomer is awaited only once caught up, and fills the sheet that the same moves fill alone', () => {
  const property = fc.property(fc.string(), fc.integer({ min: 0, max: 15 }), (seed, roll) => {
    const random = seededDice(seed, 'moves');
    let game = firstState(americaEngine, { seed, options: OPTIONS, seats: 1 });
    let alone = game;
    while (game.roll < roll) [game] = moved(game, 0, random);
    game = sameDice.join(game);
    while (!game.over) {
      const isBehind = sameDice.progressApart(game, 1) !== undefined;
      const { seats } = americaEngine.awaited(game);
      if (isBehind) expect(seats).toEqual([0]);
      const seat = isBehind && random.pick(12) > 0 ? 1 : choose(seats, random);
      const [next, move] = moved(game, seat, random);
      if (seat === 1) alone = americaEngine.play(alone, 0, move).value;
      game = next;
    }
    expect(game.players[1].settled).toEqual(alone.players[0].settled);
    expect(americaEngine.outcome(game).finishes[0]).toMatchObject({ seat: 0, place: 1 });
  });
  fc.assert(property, { seed: 2, numRuns: 20 });
});

import { expect, test } from 'vitest';
import { choose, seededDice } from '../../../../src/engine/dice.js';
import { playing } from '../../../../src/engine/simulation.js';
import { conclude } from '../../../../src/engine/thought.js';
import { americaEngine } from '../../../../src/games/america/engine.js';
import { mapById } from '../../../../src/games/america/maps/maps.js';
import { analyse, judgeRoll } from '../../../../src/games/america/review/analysis.js';
import { historyOf } from '../../../../src/games/america/review/history.js';
import { reasonBetween } from '../../../../src/games/america/review/reasons.js';
import { countCrosses, crossOutEmpty } from '../../../../src/games/america/rules/sheet.js';
import { legalMoves } from '../rules/legal-moves.js';

const options = { map: 'usa', powers: 'all', confirm: false };
const usa = mapById('usa');

test("the review follows a player's sheet through undos, confirms and a rival's leaving", () => {
  const random = seededDice('review', 0);
  let game = americaEngine.setUp(options, 3, random);
  const log = [];
  while (!game.over) {
    if (game.roll === 9 && !game.players[0].left) {
      log.push({ kind: 'leave', seat: 0 });
      game = americaEngine.leave(game, 0);
    }
    const seat = choose(game.players[0].left ? [1, 2] : [0, 1, 2], random);
    const moves = legalMoves(americaEngine.view(game, seat));
    const move =
      random.pick(5) === 0
        ? (moves.find(({ kind }) => kind === 'undo') ?? moves[0])
        : choose(moves, random);
    log.push({ kind: 'move', seat, move });
    game = americaEngine.play(game, seat, move).value;
  }
  expect(log.some(({ seat, move }) => seat === 1 && move?.kind === 'undo')).toBe(true);

  const played = conclude(historyOf(game, log, 1)).played;
  const { rolls } = conclude(analyse(game, played));
  expect(crossOutEmpty(usa, rolls.at(-1).own.sheet)).toEqual(game.players[1].settled);
  expect(rolls.at(-1).own.expected).toBe(countCrosses(game.players[1].settled));
  expect(conclude(judgeRoll(game, played, 12))).toEqual(rolls[11]);
});

test("the expert's own game is all luck", () => {
  const { state: game, log } = conclude(
    playing(americaEngine, { seed: 'flawless', options, levels: ['expert'] }),
  );
  const { rolls, expertScore } = conclude(analyse(game, conclude(historyOf(game, log, 0)).played));
  expect(Math.max(...rolls.map(({ cost }) => cost))).toBeLessThan(0.1);
  expect(expertScore).toBe(countCrosses(game.players[0].settled));
});

function sheetOf(marks, powers = {}) {
  const markOf = (value) =>
    value === 'x' ? { kind: 'cross' } : { kind: 'number', value, guarded: false };
  return {
    marks: Object.fromEntries(Object.entries(marks).map(([id, value]) => [id, markOf(value)])),
    powers: { colorChange: 3, guard: 3, dupe: 3, ...powers },
  };
}

test.each([
  ['a cross spared', sheetOf({ AK: 3 }), sheetOf({ AK: 'x' }), { kind: 'cross' }],
  [
    'a power kept',
    sheetOf({ AK: 3 }),
    sheetOf({ HI: 3 }, { guard: 2 }),
    { kind: 'power', power: 'guard' },
  ],
  [
    'more of the map filled',
    sheetOf({ AK: 3, HI: 3 }),
    sheetOf({ AK: 3 }),
    { kind: 'fills', areas: ['HI'], isMore: true },
  ],
  [
    'neighbors left open',
    sheetOf({ OR: 1, ID: 2 }),
    sheetOf({ OR: 1, ID: 6 }),
    { kind: 'room', areas: expect.arrayContaining(['WA', 'NV']) },
  ],
])('the reason for the better of two sheets is %s', (_, better, worse, reason) => {
  expect(reasonBetween({ map: usa, roll: 3, bag: [] }, better, worse)).toEqual(reason);
});

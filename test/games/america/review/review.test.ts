import { expect, test } from 'vitest';
import { choose, seededDice } from '../../../../src/engine/dice.js';
import { playing } from '../../../../src/engine/simulation.js';
import { conclude } from '../../../../src/engine/thought.js';
import { americaEngine } from '../../../../src/games/america/engine.js';
import { mapById } from '../../../../src/games/america/maps/maps.js';
import { analyse, judgeRoll } from '../../../../src/games/america/review/analysis.js';
import { historyOf } from '../../../../src/games/america/review/history.js';
import { countCrosses, crossOutEmpty } from '../../../../src/games/america/rules/sheet.js';
import { reasonFor } from '../../../../src/games/america/screens/advice.js';
import { english } from '../../../../src/locale/catalogue.js';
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

test.each([
  [{}, 'orange', 6, 'AK', 'takes no number away'],
  [{}, 'purple', 1, 'ME', 'narrows only New Hampshire'],
  [{ NH: 1 }, 'purple', 2, 'ME', 'Maine can take only a 1 or 2'],
  [{ NH: 1 }, 'purple', 6, 'ME!', 'beside numbers that it is too far from'],
  [{ OR: 1, ID: 6 }, 'orange', 3, 'WA!', 'Only a guard can still fill Washington'],
  [{}, 'purple', 6, 'ME!', 'keeps New Hampshire open'],
])(
  "a hint's reason is true of the sheet %o: %s %i in %s",
  (numbers, color, value, place, reason) => {
    const marks = Object.fromEntries(
      Object.entries(numbers).map(([id, value]) => [id, { kind: 'number', value, guarded: false }]),
    );
    const copies = [{ area: place.slice(0, 2), guard: place.endsWith('!') }];
    const move = { kind: 'write', die: color, copies, colorChange: false };
    expect(reasonFor(english, usa, { marks }, { color, value }, move)).toContain(reason);
  },
);

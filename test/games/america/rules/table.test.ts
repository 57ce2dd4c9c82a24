import { describe, expect, test } from 'vitest';
import { americaEngine } from '../../../../src/games/america/engine.js';
import { type Game, leave, outcome } from '../../../../src/games/america/rules/game.js';
import { viewOf } from '../../../../src/games/america/rules/view.js';
import { after, makeMarks, marksOf, position, rollOf, sheetOf, verdict } from './notation.js';

const pair = position('green4 red2', ['', '']);
const finished = after(pair, 'green TX', 'red GA');
const both = (seat: number) => [`${seat}: green TX`, `${seat}: red GA`];

/** Each finish as `seat:place:crosses`, best first. */
const result = (game: Game) =>
  outcome(game)?.finishes.map(({ seat, place, score }) => `${seat}:${place}:${score}`);

describe('the table', () => {
  test('everyone uses the same dice on a sheet of their own, at the same time', () => {
    const game = after(pair, '1: green OK', 'green TX', '1: red SC', 'red GA');

    expect([marksOf(game, 0), marksOf(game, 1)]).toEqual(['GA2 TX4', 'OK4 SC2']);
  });

  test('the next roll comes when the last player finishes', () => {
    expect(rollOf(after(finished, '1: green TX'))).toBe(1);
    expect(rollOf(after(finished, ...both(1)))).toBe(2);
  });

  test('only those seated may move', () => {
    expect(verdict(pair, '2: green TX')).toBe('notPlaying');
  });

  test('sheets are public as they stood when the dice were rolled', () => {
    const shown = (game: Game) => viewOf(game, 1).players[0];
    const next = after(finished, ...both(1));

    expect(makeMarks(shown(finished).sheet)).toBe('');
    expect(shown(finished)).toMatchObject({ finishedRoll: true, latest: [] });
    expect(makeMarks(shown(next).sheet)).toBe('GA2 TX4');
    expect(shown(next)).toMatchObject({ finishedRoll: false, latest: ['TX', 'GA'] });
  });

  test("a seat's step rises with its own moves, undo included, and with each new roll", () => {
    const steps = (game: Game) => [0, 1].map((seat) => americaEngine.step(game, seat));

    expect(steps(finished)).toEqual([2, 0]);
    expect(steps(after(finished, 'undo'))).toEqual([3, 0]);
    expect(steps(after(finished, ...both(1)))).toEqual([3, 3]);
  });
});

describe('undo', () => {
  test('it takes back the last die, with both copies and the powers spent', () => {
    const one = after(pair, 'red GA');

    expect(sheetOf(after(one, 'green* (CA) TX', 'undo'))).toEqual(sheetOf(one));
    expect(sheetOf(after(finished, 'undo', 'undo'))).toEqual(sheetOf(pair));
  });

  test('ruling: it works until the next roll is shown', () => {
    expect(verdict(after(finished, '1: green TX'), 'undo')).toBe('ok');
    expect(verdict(after(finished, ...both(1)), 'undo')).toBe('nothingToUndo');
  });

  test('the table waits again for a player who undoes', () => {
    expect(rollOf(after(finished, 'undo', ...both(1)))).toBe(1);
  });
});

describe('confirming', () => {
  const careful = position('green4 red2', ['', ''], { options: { confirm: true } });
  const placed = after(careful, ...both(0), ...both(1), '1: done');

  test('the roll ends only with Done', () => {
    expect(rollOf(placed)).toBe(1);
    expect(rollOf(after(placed, 'done'))).toBe(2);
  });

  test('Done comes after both dice, and once', () => {
    expect(verdict(after(careful, 'green TX'), 'done')).toBe('diceOpen');
    expect(verdict(placed, '1: done')).toBe('alreadyDone');
  });

  test('an undo takes Done back', () => {
    expect(rollOf(after(placed, '1: undo', '1: red SC', 'done'))).toBe(1);
  });

  test('each roll needs its own Done', () => {
    const game = after(placed, 'done', 'green OK', 'red SC', '1: green OK', '1: red SC');

    expect(rollOf(game)).toBe(2);
  });

  test('switching it off ends a roll that waited only for Done', () => {
    expect(rollOf(after(placed, 'confirm off'))).toBe(2);
  });

  test('switching it on holds this roll, unless that is already finished', () => {
    expect(rollOf(after(pair, 'confirm on', ...both(0), ...both(1)))).toBe(1);
    expect(rollOf(after(finished, 'confirm on', ...both(1)))).toBe(2);
  });

  test('a roll with no choice in it needs no Done', () => {
    const game = position('green4 red2', ['green:x red:x', ''], {
      options: { confirm: true },
      powers: { colorChange: 0 },
    });

    expect(rollOf(after(game, ...both(1), '1: done'))).toBe(2);
  });
});

describe('the end', () => {
  const OPEN = 'all:3 TX. GA. AK.';
  const lastRoll = (...sheets: string[]) => position('green4 red2', sheets, { roll: 24 });

  test('the game ends after the eighth round, and takes no more moves', () => {
    const over = after(lastRoll(''), ...both(0));

    expect(outcome(after(position('green4 red2', '', { roll: 23 }), ...both(0)))).toBeNull();
    expect(viewOf(over, 0)).toMatchObject({ over: true, roll: 24, hand: null });
    expect(verdict(over, 'undo')).toBe('notPlaying');
  });

  test('every empty state gets a cross', () => {
    const over = after(lastRoll('CA(1) MEx'), ...both(0));

    expect(marksOf(over).replaceAll(/ ?..x ?/g, '')).toBe('CA(1)GA2TX4');
    expect(outcome(over)).toEqual({ map: 'usa', finishes: [{ seat: 0, place: 1, score: 47 }] });
  });

  test('fewest crosses wins, however many powers that took', () => {
    const game = after(lastRoll(OPEN, OPEN), ...both(0), '1: green* (TX) AK', '1: red GA');

    expect(result(game)).toEqual(['1:1:0', '0:2:1']);
  });

  test.each([
    ['a guard', 'green (TX)', OPEN],
    ['a color change', 'green* AK', OPEN],
    ['a dupe', 'green TX WY', `${OPEN} WY.`],
  ])('a tie goes to whoever spent fewer powers: %s', (_power, move, sheet) => {
    const game = after(lastRoll(sheet, OPEN), move, 'red GA', ...both(1));

    expect(result(game)).toEqual(['1:1:1', '0:2:1']);
  });

  test('beyond that the place is shared', () => {
    const moves = ['green (TX)', 'red GA', '1: green* AK', '1: red GA', ...both(2)];

    expect(result(after(lastRoll(OPEN, OPEN, `${OPEN} MEx`), ...moves))).toEqual([
      '0:1:1',
      '1:1:1',
      '2:3:2',
    ]);
  });
});

describe('leaving', () => {
  test('the game goes on without those who leave', () => {
    const game = leave(finished, 1);

    expect(rollOf(game)).toBe(2);
    expect(verdict(game, '1: green TX')).toBe('notPlaying');
    expect(viewOf(game, 1).hand).toBeNull();
    expect(rollOf(after(game, 'green OK', 'red SC'))).toBe(3);
  });

  test('ruling: those who leave share last place, and have every empty state crossed', () => {
    const start = position('green4 red2', ['all:3 TX. GA.', '', 'CA1'], { roll: 24 });
    const game = after(leave(leave(after(start, 'green TX'), 0), 2), ...both(1));

    expect(result(game)).toEqual(['1:1:48', '0:2:1', '2:2:49']);
  });

  test('the game ends when the last player leaves', () => {
    expect(viewOf(leave(leave(pair, 0), 1), null)).toMatchObject({ over: true, roll: 1 });
  });

  test('leaving after the end changes nothing', () => {
    const over = after(position('green4 red2', '', { roll: 24 }), ...both(0));

    expect(leave(over, 0)).toEqual(over);
  });
});

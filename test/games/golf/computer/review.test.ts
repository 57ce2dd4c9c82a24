import { expect, test } from 'vitest';
import { sum } from '../../../../src/engine/lists.js';
import { NEAR_TIE, optionsAt, reviewGolf } from '../../../../src/games/golf/computer/review.js';
import type { Move } from '../../../../src/games/golf/rules/moves.js';
import type { Game } from '../../../../src/games/golf/rules/state.js';
import { alone, go, lane, newGame, refusalOf } from '../rules/notation.js';
import { randomGame } from '../rules/random-games.js';
import { historyOf } from './histories.js';

const FLY = { kind: 'roll', all: true } as const;

const reviewOf = (game: Game, move: Move, script: string, byClock = false) =>
  reviewGolf([game, go(game, script)], [{ seat: 0, move, byClock }], 0);
const optionFor = (game: Game, move: object) =>
  optionsAt(game, 0).find((option) =>
    Object.entries(move).every(([key, value]) => option.move[key] === value),
  );

test.each([1, 2, 3])('under rules %i, easy is charged and the expert is not', (rulesVersion) => {
  const { states, steps } = historyOf('review', ['easy', 'expert'], { rulesVersion });
  const [easy, expert] = [0, 1].map((seat) => reviewGolf(states, steps, seat));

  expect(expert.moments.length).toBeGreaterThan(2);
  expect(expert.cost).toBeCloseTo(0);
  expect(easy.cost).toBeGreaterThan(0.5);
  expect(easy.cost).toBe(sum(easy.moments.map(({ cost }) => cost)));
  for (const { step, hole, best, cost, reason } of easy.moments) {
    expect(states[step]).toMatchObject({ active: 0, holeNumber: hole });
    expect(refusalOf(states[step], best)).toBeNull();
    expect(reason.kind === 'near-tie').toBe(cost < NEAR_TIE);
  }
});

test.each([1, 3])('any play by %i can be reviewed', (seats) => {
  const played = randomGame({ seed: 'review', seats, options: { holes: 2, course: 'designed' } });
  const states = [played[0].before, ...played.map(({ after }) => after)];
  const steps = played.map(({ entry }) => entry);
  const { moments, luck } = reviewGolf(states, steps, 0);

  expect(moments.length).toBeGreaterThan(0);
  expect(moments.filter(({ cost }) => !(cost >= 0 && cost < 20))).toEqual([]);
  expect(Number.isFinite(luck)).toBe(true);
});

test('a choice costs the same whatever is then rolled, and the roll is the luck', () => {
  const game = go(alone(lane('.A G . . .')), 'putter');
  const [holed, long] = ['fly:•', 'fly:••'].map((script) => reviewOf(game, FLY, script));

  expect(holed.moments).toEqual(long.moments);
  expect(holed.moments).toMatchObject([{ step: 0, hole: 1, shot: 1, cost: 0 }]);
  expect(holed.luck).toBeGreaterThan(0.3);
  expect(2 * holed.luck + long.luck).toBeCloseTo(0, 9);
});

test("the deck and a rival's hand make no difference", () => {
  const game = lane('.A . ~ . . G .B', { cards: ['gust'] }, { cards: ['fore'] });
  const other = lane('.A . ~ . . G .B', { cards: ['gust'] }, { cards: ['rake'] });

  expect(optionsAt({ ...other, deck: [] }, 0)).toEqual(optionsAt(game, 0));
});

test("the clock's shot is no decision, but its dice count", () => {
  const { moments, luck } = reviewOf(go(lane('.A G . . .B'), 'putter'), FLY, 'fly:•', true);

  expect(moments).toEqual([]);
  expect(luck).toBeGreaterThan(0);
});

test('the options are legal, best first, and fit a menu', () => {
  const game = lane('.A . ~ . . G .B', { cards: ['foot-wedge', 'fore'] });
  const options = optionsAt(game, 0);
  const costs = options.map(({ cost }) => cost);

  expect(options).toHaveLength(25);
  expect(costs).toEqual(costs.toSorted((a, b) => a - b));
  expect(options[0]).toMatchObject({ cost: 0, reason: { kind: 'near-tie' } });
  expect(options.filter(({ move }) => refusalOf(game, move))).toEqual([]);
  expect(optionsAt(game, 1)).toEqual([]);
  expect(optionsAt(newGame(2), 0)).toEqual([]);
});

test.each([
  ['.A . ~ . G . . .', 'wedge', { kind: 'penalty', played: expect.closeTo(3 / 4) }],
  ['.A . G . . . .', 'putter', { kind: 'hole-out', played: expect.closeTo(1 / 3) }],
  ['.A . . . . . . . . . . . G . . .', 'putter', { kind: 'distance' }],
])('on %s, the %s is faulted for %j', (drawing, club, reason) => {
  expect(optionFor(alone(lane(drawing)), { club, direction: 'east' }).reason).toMatchObject(reason);
});

test('a card can be wasted, or missed', () => {
  const early = { ...lane('.A . G . .B', { cards: ['chainsaw'] }), holes: 18 };
  const wet = go(lane('.A ~ G . .', { cards: ['free-drop'] }), 'putter •');

  expect(optionFor(early, { card: 'chainsaw' }).reason).toEqual({
    kind: 'card-spent',
    card: 'chainsaw',
  });
  expect(optionFor({ ...wet, round: 15 }, { kind: 'accept' }).reason).toEqual({
    kind: 'card-unused',
    card: 'free-drop',
  });
});

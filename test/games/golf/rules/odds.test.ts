import { expect, test } from 'vitest';
import { type Dice, seededDice } from '../../../../src/engine/dice.js';
import { range, sum } from '../../../../src/engine/lists.js';
import { DIRECTIONS, type Direction, hexKey } from '../../../../src/games/golf/rules/course/hex.js';
import { hexesOf, TEE } from '../../../../src/games/golf/rules/course/hole.js';
import { play } from '../../../../src/games/golf/rules/game.js';
import type { Move } from '../../../../src/games/golf/rules/moves.js';
import { CLUBS, type Club } from '../../../../src/games/golf/rules/shot/clubs.js';
import { shotOdds } from '../../../../src/games/golf/rules/shot/odds.js';
import { type Game, greenOf, lieOf, withBall } from '../../../../src/games/golf/rules/state.js';
import { viewOf } from '../../../../src/games/golf/rules/view.js';
import { go, hexAt, lane, move, newGame } from './notation.js';

const MEANS: Record<Club, number> = {
  putter: 1.3,
  wedge: 2.3,
  '9-iron': 3.4,
  '6-iron': 4.4,
  '4-iron': 5.1,
  wood: 7.1,
};
const OPEN_ROUGH = `.A${' .'.repeat(60)}`;

const oddsOf = (game: Game, club: Club, direction: Direction = 'east', seat = 0) =>
  shotOdds(viewOf(game, null), seat, club, direction);

/** How often a shot through the real rules ends on each hex, `out`, or in `water`. */
function simulate(game: Game, club: Club, shots: number): Map<string, number> {
  const dice = seededDice('simulated shots', club);
  const aimed = go(game, club);
  const shares = new Map<string, number>();
  for (const _ of range(shots)) {
    const { players, story } = flyStraight(aimed, dice);
    const { ball } = players[0];
    const end = hexKey(ball.arrived ? greenOf(game) : lieOf(ball));
    const out = story?.events.some(({ kind }) => kind === 'out');
    for (const key of out ? ['out'] : ball.cubes > 0 ? [end, 'water'] : [end]) {
      shares.set(key, (shares.get(key) ?? 0) + 1 / shots);
    }
  }
  return shares;
}

function flyStraight(game: Game, dice: Dice): Game {
  if (game.active !== 0) return game;
  const next: Move =
    game.stage.kind === 'aim' ? { kind: 'roll', all: true } : { kind: 'steer', side: 'straight' };
  const ruling = play(game, 0, next, dice);
  if (!ruling.ok) throw new Error(ruling.refusal.reason);
  return flyStraight(ruling.value, dice);
}

test.each(CLUBS)('over open rough, the %s averages what the table says', (club) => {
  const { ends } = oddsOf(lane(OPEN_ROUGH), club);
  const shares = [...simulate(lane(OPEN_ROUGH), club, 10_000)];
  const exact = sum(ends.map(({ hex, chance }) => hex.q * chance));
  const simulated = sum(shares.map(([key, share]) => Number.parseInt(key, 10) * share));

  expect(Math.abs(exact - MEANS[club])).toBeLessThan(0.1);
  expect(Math.abs(simulated - MEANS[club])).toBeLessThan(0.1);
});

test('the odds agree with 100,000 shots through the real rules, over every terrain', () => {
  const game = lane('sA T fB ~ T f G s fC ~ f');
  const shots = 100_000;
  const { ends, green, water, out } = oddsOf(game, 'wood');
  const chances = new Map(ends.map(({ hex, chance }) => [hexKey(hex), chance]));
  chances.set('water', water).set('out', out);
  const shares = simulate(game, 'wood', shots);

  expect(new Set(shares.keys())).toEqual(new Set(chances.keys()));
  expect(green).toBe(chances.get(hexKey(greenOf(game))));
  for (const [key, chance] of chances) {
    const standardError = Math.sqrt((chance * (1 - chance)) / shots);
    expect(Math.abs((shares.get(key) ?? 0) - chance)).toBeLessThan(4 * standardError);
  }
});

test('the odds are exact', () => {
  expect(oddsOf(lane('.A f ~ . .'), 'putter')).toEqual({
    ends: [{ hex: hexAt(2), chance: 1 }],
    green: 0,
    water: 1,
    out: 0,
  });
  expect(oddsOf(lane('. . . .A G'), 'putter')).toMatchObject({ green: 2 / 3, out: 1 / 3 });
});

test("the odds honour the golfer's passive power, on anyone's turn", () => {
  const plain = oddsOf(lane('.A . . . . . . .'), 'wood');

  expect(oddsOf(lane('TA T T T . . . .', { golfer: 'ranger' }), 'wood')).toEqual(plain);
  expect(
    oddsOf(lane('sB . . . . . . .A', {}, { golfer: 'beachcomber' }), 'wood', 'east', 1),
  ).toEqual(plain);
});

test('the odds honour cards played on this shot, for their owner alone', () => {
  const start = lane('sAB T T . . . . .', { cards: ['rake', 'chainsaw'] });
  const game = go(start, 'rake chainsaw');

  expect(oddsOf(game, 'wood')).toEqual(oddsOf(lane('.A . . . . . . .'), 'wood'));
  expect(oddsOf(game, 'wood', 'east', 1)).toEqual(oddsOf(start, 'wood'));
});

test('the odds for a ball not yet hit are from the tee', () => {
  const game = move(newGame(2), { kind: 'surprise' });

  expect(oddsOf(game, 'wood', 'east', 1)).toEqual(
    oddsOf(withBall(game, 1, { at: TEE }), 'wood', 'east', 1),
  );
});

test('the chances add up to 1 from every hex of a real hole', () => {
  const game = newGame(1, { course: 'random' });
  const totals = hexesOf(game.hole).flatMap(({ hex }) =>
    CLUBS.flatMap((club) =>
      DIRECTIONS.map((direction) => {
        const { ends, out } = oddsOf(withBall(game, 0, { at: hex }), club, direction);
        return out + sum(ends.map(({ chance }) => chance));
      }),
    ),
  );

  expect(totals.filter((total) => Math.abs(total - 1) > 1e-12)).toEqual([]);
});

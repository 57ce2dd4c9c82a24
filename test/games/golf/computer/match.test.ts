import { expect, test } from 'vitest';
import { conclude } from '../../../../src/engine/thought.js';
import { lieAt } from '../../../../src/games/golf/computer/costs/grid.js';
import { chanceOfDefeat } from '../../../../src/games/golf/computer/costs/match.js';
import { prospects, raceOf } from '../../../../src/games/golf/computer/costs/race.js';
import { optionsAt } from '../../../../src/games/golf/computer/review.js';
import type { Hex } from '../../../../src/games/golf/rules/course/hex.js';
import { type Game, NEW_BALL } from '../../../../src/games/golf/rules/state.js';
import { hexAt, lane } from '../rules/notation.js';

/** The last hole, after holes with these winners and no cubes. */
function after(winners: string, game: Game): Game {
  const scorecard = [...winners].map((winner) => ({
    par: 4,
    lines: [...'AB'].map((seat) => ({ score: Number(seat !== winner), ball: NEW_BALL })),
  }));
  return { ...game, scorecard, holes: winners.length + 1, holeNumber: winners.length + 1 };
}

function costAt(hex: Hex, game: Game, cardsHeld = [0, 0]): number {
  const race = conclude(raceOf(game, cardsHeld));
  return prospects(race, game)(lieAt(race.grid, hex));
}

const swingCost = (game: Game, club: string) =>
  optionsAt(game, 0).find(
    ({ move }) => move.kind === 'aim' && move.club === club && move.direction === 'east',
  ).cost;

test('a match goes by points, then by cubes, and later holes can overturn it', () => {
  expect(chanceOfDefeat(1, -1, 0)).toBe(1);
  expect(chanceOfDefeat(0, -1, 0)).toBe(0);
  expect(chanceOfDefeat(0, 0, 0)).toBe(0.5);
  expect(chanceOfDefeat(0, 0, 17)).toBeCloseTo(0.5);
  expect(chanceOfDefeat(2, 1, 3) + chanceOfDefeat(-2, -1, 3)).toBeCloseTo(1);
  expect(chanceOfDefeat(2, 0, 3)).toBeLessThan(chanceOfDefeat(2, 0, 1));
});

test('on the last hole, the expert risks the water when behind and not when ahead', () => {
  const game = lane('. .A ~ G ~ .B . .');
  const choice = (winners: string) => optionsAt(after(winners, game), 0)[0].move;

  expect(choice('B')).toMatchObject({ club: 'wedge', direction: 'east' });
  expect(choice('AA').direction).not.toBe('east');
});

test('a rival with cards is taken to be quicker, and to make the waterside dangerous', () => {
  const [dry, wet] = ['.', '~'].map((ground) => lane(`.A ${ground} . . G . . . . .B`));
  const danger = (game: Game) => costAt(hexAt(2), game, [0, 4]) - costAt(hexAt(2), game);

  expect(danger(dry)).toBeGreaterThan(0);
  expect(danger(wet)).toBeGreaterThan(danger(dry));
});

test('a lie beside a good one is better for holding a Foot Wedge', () => {
  const holding = (cards) => after('', lane('.A . . . . G . .B', { cards }));
  const offLine = hexAt(2, 1);

  expect(costAt(offLine, holding(['foot-wedge']))).toBeLessThan(costAt(offLine, holding([])));
});

test('the Beachcomber likes sand while it still finds cards', () => {
  const game = lane('.A . s . . . . . . . G .B', { golfer: 'beachcomber' });
  const spent = { ...game, players: game.players.with(0, { ...game.players[0], powerUsed: true }) };

  expect(swingCost(game, 'wedge')).toBeLessThan(swingCost(spent, 'wedge'));
});

import { expect, test } from 'vitest';
import { withPowersNeeded } from '../../../../src/games/america/rules/choices.js';
import type { Game } from '../../../../src/games/america/rules/game.js';
import type { Write } from '../../../../src/games/america/rules/moves.js';
import { isDead } from '../../../../src/games/america/rules/sheet.js';
import { makeMove, parseMove, position, sheetOf, USA } from './notation.js';

function offer(game: Game, move: string): string | undefined {
  const { copies } = parseMove(move) as Write;
  const write = withPowersNeeded(USA, sheetOf(game), game.rolls[0][0], copies);
  return write && makeMove(write);
}

test('a refused write is offered again with just the powers it lacks', () => {
  const game = position('green6 red1', 'OK1');

  expect(offer(game, 'green TX')).toBe('green (TX)');
  expect(offer(game, 'green CA')).toBe('green* CA');
  expect(offer(game, 'green WY AR')).toBe('green* (AR) WY');
});

test('nothing is offered that the sheet cannot pay for, or that no power would save', () => {
  expect(
    offer(position('green6 red1', 'OK1', { powers: { guard: 0 } }), 'green TX'),
  ).toBeUndefined();
  expect(offer(position('green6 red1', 'OK1'), 'green OK')).toBeUndefined();
});

test('an empty state is dead between numbers more than 2 apart', () => {
  const dead = (sheet: string) =>
    USA.areas.filter((area) => isDead(sheetOf(position('green6 red1', sheet)), area));

  expect(dead('LA1 NM4').map(({ id }) => id)).toEqual(['TX']);
  expect(dead('LA1 NM3')).toEqual([]);
  expect(dead('LA1 NM(4)')).toEqual([]);
  expect(dead('LA1 NM4 TXx')).toEqual([]);
});

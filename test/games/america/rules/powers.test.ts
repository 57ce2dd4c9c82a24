import { describe, expect, test } from 'vitest';
import type { Game } from '../../../../src/games/america/rules/game.js';
import { after, marksOf, position, refusal, sheetOf, verdict } from './notation.js';

const FULL = { colorChange: 3, guard: 3, dupe: 3 };
const left = (game: Game, seat = 0) => sheetOf(game, seat).powers;
const empty = position('green4 wild1');

describe('powers', () => {
  test.each([
    ['colorChange', ['green* CA', 'red* AK', 'green* HI'], 'red* ME'],
    ['guard', ['green (TX)', 'red (GA)', 'green (OK)'], 'red (SC)'],
    ['dupe', ['green TX OK', 'red GA SC', 'green NM CO'], 'red NC VA'],
  ])('each has three uses a game: %s', (power, moves, fourth) => {
    const game = after(position('green4 red4'), ...moves);

    expect(left(game)).toEqual({ ...FULL, [power]: 0 });
    expect(refusal(game, fourth)).toEqual({ reason: 'powerSpent', power, left: 0 });
  });

  test('each player has their own', () => {
    const game = after(position('green4 red4', ['', '']), 'green* (CA) TX');

    expect(left(game, 1)).toEqual(FULL);
  });

  test("a power works on the current roll only: an earlier number can't be guarded", () => {
    const game = after(position('green4 red4'), 'green TX', 'red GA');

    expect(verdict(game, 'green (TX)')).toBe('filled');
  });

  test('none is spent unless the player asks', () => {
    const game = position('green4 red4', 'OK1');

    expect(verdict(game, 'green TX')).toBe('clash');
    expect(verdict(game, 'green CA')).toBe('outOfReach');
    expect(left(after(game, 'green WY'))).toEqual(FULL);
  });

  test('all three may be combined on one die', () => {
    const game = after(position('green4 wild1', 'OR1'), 'green* (CA) ME');

    expect(marksOf(game)).toBe('CA(4) ME4 OR1');
    expect(left(game)).toEqual({ colorChange: 2, guard: 2, dupe: 2 });
  });

  test('the house rule color-change takes guards and dupes away', () => {
    const game = position('green4 red4', '', { options: { powers: 'color-change' } });

    expect(left(game)).toEqual({ colorChange: 3, guard: 0, dupe: 0 });
    expect(verdict(game, 'green (TX)')).toBe('powerSpent');
    expect(verdict(game, 'green TX OK')).toBe('powerSpent');
  });
});

describe('color change', () => {
  test('the die counts as wild while it is written', () => {
    expect(marksOf(after(empty, 'green* ME'))).toBe('ME4');
  });

  test('the neighbor rule still holds', () => {
    expect(verdict(position('green4 wild1', 'NH1'), 'green* ME')).toBe('clash');
  });

  test('it cannot be spent on the wild', () => {
    expect(verdict(empty, 'wild* ME')).toBe('alreadyWild');
    expect(left(after(empty, 'wild ME'))).toEqual(FULL);
  });

  test('it cannot be spent on a cross', () => {
    const game = position('green6 red1', 'all:1 TX. ME.');

    expect(verdict(game, 'cross green ME')).toBe('outOfReach');
  });

  test("ruling: it is charged only when a copy lands outside the die's region", () => {
    const charged = (move: string) => 3 - left(after(empty, move)).colorChange;

    expect(charged('green* TX')).toBe(0);
    expect(charged('green* TX OK')).toBe(0);
    expect(charged('green* TX ME')).toBe(1);
    expect(charged('green* ME TX')).toBe(1);
    expect(charged('green* ME CA')).toBe(1);
  });
});

describe('guard', () => {
  test('the number is circled, and ignores its neighbors', () => {
    expect(marksOf(after(position('green6 red1', 'OK1'), 'green (TX)'))).toBe('OK1 TX(6)');
  });

  test('its neighbors ignore it from then on', () => {
    const game = after(position('green6 yellow1'), 'green (TX)', 'yellow LA');

    expect(verdict(game, 'yellow AR')).toBe('ok');
  });

  test('it is spent even where the number would have fitted', () => {
    expect(left(after(empty, 'green (TX)')).guard).toBe(2);
  });

  test('it gives no further reach', () => {
    expect(verdict(empty, 'green (CA)')).toBe('outOfReach');
  });

  test('ruling: it covers one copy, so guarding both costs two', () => {
    const game = position('green6 red1', 'OK1');

    expect(verdict(game, 'green (TX) KS')).toBe('clash');
    expect(verdict(game, 'green KS (TX)')).toBe('clash');
    expect(left(after(game, 'green (TX) (KS)')).guard).toBe(1);
    expect(
      refusal(position('green6 red1', 'OK1', { powers: { guard: 1 } }), 'green (TX) (KS)'),
    ).toEqual({ reason: 'powerSpent', power: 'guard', left: 1 });
  });
});

describe('dupe', () => {
  test('the die is written twice, in two states within reach', () => {
    expect(marksOf(after(empty, 'green TX WY'))).toBe('TX4 WY4');
    expect(verdict(empty, 'green TX CA')).toBe('outOfReach');
    expect(verdict(empty, 'green CA TX')).toBe('outOfReach');
  });

  test('the second copy is judged with the first on the sheet', () => {
    expect(verdict(empty, 'green TX TX')).toBe('sameAreaTwice');
    expect(verdict(empty, 'green TX OK')).toBe('ok');
  });

  test('a wild or color-changed die may go into two regions', () => {
    expect(marksOf(after(empty, 'wild CA ME'))).toBe('CA1 ME1');
    expect(marksOf(after(empty, 'green* CA ME'))).toBe('CA4 ME4');
  });

  test('ruling: a die is duped at most once', () => {
    expect(verdict(after(empty, 'green TX OK'), 'green NM CO')).toBe('dieResolved');
  });

  test('each die of a roll may be duped', () => {
    expect(left(after(empty, 'green TX OK', 'wild AK HI')).dupe).toBe(1);
  });

  test('ruling: a dupe is never a cross', () => {
    const game = position('green6 red1', 'green:x TX. WY. LA1');

    expect(verdict(game, 'green WY TX')).toBe('clash');
    expect(verdict(after(game, 'green WY'), 'cross green TX')).toBe('dieResolved');
  });
});

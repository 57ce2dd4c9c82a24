import { expect, test, vi } from 'vitest';
import { choose, type Dice, makeSeed, seededDice, shuffle } from '../../src/engine/dice.js';
import { range } from '../../src/engine/lists.js';
import { scriptedDice } from './scripted-dice.js';

const picks = (dice: Dice, sides = 6, count = 40) => range(count).map(() => dice.pick(sides));

test('a seed gives the same dice in every release, or stored games would not replay', () => {
  expect(picks(seededDice('seed', 0), 6, 12)).toEqual([4, 5, 1, 3, 5, 5, 5, 1, 4, 1, 4, 0]);
});

test('another seed or another stream gives other dice', () => {
  const first = picks(seededDice('a', 0));

  expect(picks(seededDice('b', 0))).not.toEqual(first);
  expect(picks(seededDice('a', 1))).not.toEqual(first);
});

test('every face is equally likely', () => {
  const rolled = picks(seededDice('fair', 0), 6, 60_000);

  for (const face of range(6)) {
    expect(Math.abs(rolled.filter((pick) => pick === face).length - 10_000)).toBeLessThan(350);
  }
});

test('low picks are not favored where the sides do not divide 2³²', () => {
  const rolled = picks(seededDice('fair', 1), 3 * 2 ** 30, 6_000);

  expect(rolled.filter((pick) => pick < 2 ** 30).length / rolled.length).toBeCloseTo(1 / 3, 1);
});

test('each seed is 256 fresh bits', () => {
  vi.restoreAllMocks();
  expect(makeSeed()).toMatch(/^[0-9a-f]{64}$/);
  expect(makeSeed()).not.toBe(makeSeed());
});

test('a shuffle reaches each order in exactly one way, and leaves its input alone', () => {
  const items = Object.freeze(['a', 'b', 'c']);
  const orders = range(6).map((n) => shuffle(items, scriptedDice(n % 3, n % 2, 0)).join(''));

  expect(orders.sort()).toEqual(['abc', 'acb', 'bac', 'bca', 'cab', 'cba']);
});

test('a choice follows the dice, and choosing from nothing is a bug', () => {
  expect(choose(['a', 'b', 'c'], scriptedDice(2))).toBe('c');
  expect(() => choose([], scriptedDice())).toThrow(RangeError);
});

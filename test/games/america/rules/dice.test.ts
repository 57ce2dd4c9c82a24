import { expect, test } from 'vitest';
import { seededDice } from '../../../../src/engine/dice.js';
import { chunks, range } from '../../../../src/engine/lists.js';
import { bagAfter, drawRolls } from '../../../../src/games/america/rules/dice.js';
import { scriptedDice } from '../../../engine/scripted-dice.js';

const BAG = ['blue', 'green', 'orange', 'purple', 'red', 'wild', 'yellow'];
const games = range(200).map((n) => drawRolls(seededDice('bag', n)));
const rounds = games.flatMap((rolls) => chunks(rolls, 3));

test('the bag holds seven six-sided dice: six colors and a wild', () => {
  const seen = new Set(games.flat(2).map(({ color, value }) => `${color}${value}`));

  expect([...seen].sort()).toEqual(BAG.flatMap((color) => range(6).map((n) => color + (n + 1))));
});

test('a roll draws two dice from the bag', () => {
  const round = [...[6, 2, 0, 0, 0, 0, 0], ...[3, 0, 5, 1, 2, 4, 0]];
  const rolls = drawRolls(scriptedDice(...range(8).flatMap(() => round)));

  expect(rolls.slice(0, 3).map((roll) => roll.map(({ color, value }) => color + value))).toEqual([
    ['wild4', 'green1'],
    ['orange6', 'blue2'],
    ['yellow3', 'red5'],
  ]);
});

test('dice stay out for a round of three rolls, so one goes unseen', () => {
  for (const round of rounds) expect(new Set(round.flat().map(({ color }) => color)).size).toBe(6);
});

test('each die is as likely as another to go unseen', () => {
  const unseen = rounds.flatMap(bagAfter);

  for (const color of BAG) {
    expect(unseen.filter((other) => other === color).length / rounds.length).toBeCloseTo(1 / 7, 1);
  }
});

test('all the dice go back after a round', () => {
  const [rolls] = games;
  const bags = range(7).map((n) => bagAfter(rolls.slice(0, n + 1)));

  expect(bags.map((bag) => bag.length)).toEqual([5, 3, 1, 5, 3, 1, 5]);
  expect([...bags[3], ...rolls[3].map(({ color }) => color)].sort()).toEqual(BAG);
});

test('eight rounds are 24 rolls and 48 dice', () => {
  expect(games[0]).toHaveLength(24);
  expect(games[0].flat()).toHaveLength(48);
});

import { type Dice, shuffle } from '../../../engine/dice.js';
import { itemAt, range } from '../../../engine/lists.js';

export const COLORS = ['orange', 'blue', 'green', 'yellow', 'red', 'purple'] as const;
export const DIE_COLORS = [...COLORS, 'wild'] as const;
/** On most maps. */
export const ROUNDS = 8;
export const ROLLS_PER_ROUND = 3;
export const ROLLS = ROUNDS * ROLLS_PER_ROUND;

export type Color = (typeof COLORS)[number];
export type DieColor = (typeof DIE_COLORS)[number];

export interface Die {
  readonly color: DieColor;
  readonly value: number;
}

export type Roll = readonly [Die, Die];

export function rollsIn({ rounds }: { readonly rounds: number }): number {
  return rounds * ROLLS_PER_ROUND;
}

/** The whole game's rolls at once: they must not depend on how anyone plays. */
export function drawRolls(dice: Dice, rounds = ROUNDS): Roll[] {
  return range(rounds).flatMap(() => {
    const drawn = shuffle(DIE_COLORS, dice).map((color) => ({ color, value: dice.pick(6) + 1 }));
    return range(ROLLS_PER_ROUND).map(
      (n): Roll => [itemAt(drawn, 2 * n), itemAt(drawn, 2 * n + 1)],
    );
  });
}

/** The dice still in the bag once the last of `rolled` is out. */
export function bagAfter(rolled: readonly Roll[]): DieColor[] {
  const roundStart = rolled.length - 1 - ((rolled.length - 1) % ROLLS_PER_ROUND);
  const out = rolled.slice(roundStart).flat();
  return DIE_COLORS.filter((color) => !out.some((die) => die.color === color));
}

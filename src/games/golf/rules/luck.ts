import { type Dice, seededDice } from '../../../engine/dice.js';
import { range } from '../../../engine/lists.js';
import type { Game } from './state.js';

export function drawLuck(dice: Dice): string {
  return range(8)
    .map(() => dice.pick(2 ** 30))
    .join();
}

/** With the same luck for all, chance goes by the `occasion`, and not by how many moves led to it. */
export function diceFor(
  { luck }: Game,
  dice: Dice,
  ...occasion: readonly (string | number)[]
): Dice {
  return luck === undefined ? dice : seededDice(luck, occasion.join());
}

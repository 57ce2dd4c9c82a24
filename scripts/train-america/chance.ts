import { type Dice, seededDice } from '../../src/engine/dice.js';

/** Xorshift, since hashing for every die would take a good part of the training time. */
export function quickDice(seed: string): Dice {
  const source = seededDice(seed, 'training');
  const word = (): number => source.pick(2 ** 31) | 1;
  let [x, y, z, w] = [word(), word(), word(), word()];
  return {
    pick(sides: number): number {
      const mixed = x ^ (x << 11);
      [x, y, z] = [y, z, w];
      w = w ^ (w >>> 19) ^ mixed ^ (mixed >>> 8);
      return Math.floor(((w >>> 0) / 2 ** 32) * sides);
    },
  };
}

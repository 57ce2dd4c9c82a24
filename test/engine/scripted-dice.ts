import type { Dice } from '../../src/engine/dice.js';

/** Answers with these picks, in order. */
export function scriptedDice(...picks: number[]): Dice {
  return {
    pick(sides) {
      const pick = picks.shift();
      if (pick === undefined || pick >= sides) throw new Error(`No scripted pick below ${sides}`);
      return pick;
    },
  };
}

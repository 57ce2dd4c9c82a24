import type { Scene } from '../../src/drawing/scene.js';
import type { Dice } from '../../src/game/dice.js';
import type { Occupant } from '../../src/store/session.js';

export interface Subject {
  readonly name: string;
  /** Drawn first and not measured, as a running bot will have drawn other games. */
  readonly before: readonly Scene[];
  readonly measured: readonly Scene[];
}

/** Under a name of their own, so that no other game has drawn it. */
export function occupant(dice: Dice): Occupant {
  const name = `Player ${dice.pick(100_000)}`;
  return {
    userId: name,
    computerLevel: null,
    name,
    username: name,
    departure: null,
    misses: 0,
    assisted: false,
  };
}

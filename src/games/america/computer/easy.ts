import { choose, type Dice } from '../../../engine/dice.js';
import { plainResolutions } from '../rules/choices.js';
import type { GameMap } from '../rules/map.js';
import type { Resolution } from '../rules/moves.js';
import type { Hand } from '../rules/view.js';
import { normalMove } from './normal.js';

const CAREFUL_EVERY = 5;

/** Mostly takes any place that the rules allow without a power, and now and then stops to think. */
export function easyMove(map: GameMap, hand: Hand, roll: number, random: Dice): Resolution {
  if (random.pick(CAREFUL_EVERY) === 0) return normalMove(map, hand, roll);
  return choose(plainResolutions(map, hand.sheet, choose(hand.open, random)), random);
}

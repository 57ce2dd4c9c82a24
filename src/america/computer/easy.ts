import { choose, type Dice } from '../../game/dice.js';
import { mapById } from '../maps/maps.js';
import { plainResolutions } from '../rules/choices.js';
import type { Move } from '../rules/moves.js';
import type { View } from '../rules/view.js';
import { plainMove } from './plain-move.js';

const CARELESS_EVERY = 4;

/** Keeps numbers out of the way, spends no power, and now and then does not look. */
export function easyMove(view: View, whim: Dice): Move {
  const { options, hand } = view;
  if (hand === null || whim.pick(CARELESS_EVERY) > 0) return plainMove(view);
  return choose(plainResolutions(mapById(options.map), hand.sheet, choose(hand.open, whim)), whim);
}

import { choose, type Dice } from '../../../engine/dice.js';
import type { Level } from '../../../engine/engine.js';
import { itemAt } from '../../../engine/lists.js';
import type { Thought } from '../../../engine/thought.js';
import { mapOf } from '../maps/maps.js';
import { plainResolutions } from '../rules/choices.js';
import type { GameMap } from '../rules/map.js';
import type { Move, Resolution } from '../rules/moves.js';
import type { Hand, View } from '../rules/view.js';
import { bestPlan } from './expert.js';
import { normalMove } from './normal.js';

export function* think(view: View, level: Level, random: Dice): Thought<Move> {
  const { options, hand, roll } = view;
  if (hand === null || hand.open.length === 0) return { kind: 'done' };
  switch (level) {
    case 'easy':
      return easyMove(mapOf(options), hand, roll, random);
    case 'normal':
      return normalMove(mapOf(options), hand, roll);
    case 'expert':
      return itemAt((yield* bestPlan(view)).resolutions, 0);
  }
}

const CAREFUL_EVERY = 5;

/** Mostly takes any place that the rules allow without a power, and now and then stops to think. */
export function easyMove(map: GameMap, hand: Hand, roll: number, random: Dice): Resolution {
  if (random.pick(CAREFUL_EVERY) === 0) return normalMove(map, hand, roll);
  return choose(plainResolutions(map, hand.sheet, choose(hand.open, random)), random);
}

import type { Dice } from '../../../engine/dice.js';
import type { Level } from '../../../engine/engine.js';
import { itemAt } from '../../../engine/lists.js';
import type { Thought } from '../../../engine/thought.js';
import { mapById } from '../maps/maps.js';
import type { Move } from '../rules/moves.js';
import type { View } from '../rules/view.js';
import { easyMove } from './easy.js';
import { bestPlan } from './expert.js';
import { normalMove } from './normal.js';

export function* think(view: View, level: Level, random: Dice): Thought<Move> {
  const { options, hand, roll } = view;
  if (hand === null || hand.open.length === 0) return { kind: 'done' };
  switch (level) {
    case 'easy':
      return easyMove(mapById(options.map), hand, roll, random);
    case 'normal':
      return normalMove(mapById(options.map), hand, roll);
    case 'expert':
      return itemAt((yield* bestPlan(view)).resolutions, 0);
  }
}

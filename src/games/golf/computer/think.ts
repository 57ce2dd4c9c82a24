import type { Dice } from '../../../engine/dice.js';
import type { Level } from '../../../engine/engine.js';
import type { Thought } from '../../../engine/thought.js';
import type { Move } from '../rules/moves.js';
import type { View } from '../rules/view.js';
import { easyMove } from './easy.js';
import { advise } from './expert/expert.js';
import { normalMove } from './normal.js';

export function* think(view: View, level: Level, random: Dice): Thought<Move> {
  if (level === 'easy') return easyMove(view, random);
  if (level === 'normal') return yield* normalMove(view);
  return (yield* advise(view, random)).move;
}

import type { Dice } from '../../game/dice.js';
import type { Level } from '../../game/engine.js';
import type { Thought } from '../../game/thought.js';
import type { Move } from '../rules/moves.js';
import type { View } from '../rules/view.js';
import { easyMove } from './easy.js';
import { advise } from './expert.js';
import { normalMove } from './normal.js';

export function* think(view: View, level: Level, whim: Dice): Thought<Move> {
  if (level === 'easy') return easyMove(view, whim);
  if (level === 'normal') return yield* normalMove(view);
  return (yield* advise(view, whim)).move;
}

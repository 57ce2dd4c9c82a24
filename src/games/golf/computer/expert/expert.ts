import type { Dice } from '../../../../engine/dice.js';
import type { Thought } from '../../../../engine/thought.js';
import type { View } from '../../rules/view.js';
import { type Advice, Plan } from '../costs/plan.js';
import { raceOf } from '../costs/race.js';
import { MATCH_PLAY } from '../costs/tactics.js';
import { designMove } from '../design.js';
import { beforeShot } from './before-shot.js';
import { duringShot } from './during-shot.js';
import { cardsHeld, imagine } from './imagine.js';

/** For the active player's own view. Only the design of a hole is left to `random`. */
export function* advise(view: View, random: Dice, tactics = MATCH_PLAY): Thought<Advice> {
  const game = imagine(view);
  const { stage } = game;
  if (stage.kind !== 'aim' && stage.kind !== 'shot') {
    return { move: yield* designMove(view, game, random, tactics) };
  }
  const race = yield* raceOf(game, cardsHeld(view), tactics);
  yield;
  const plan = new Plan(race, game);
  const plays = view.hand?.plays ?? [];
  return yield* stage.kind === 'aim'
    ? beforeShot(plan, game, stage, plays)
    : duringShot(plan, game, stage, plays);
}

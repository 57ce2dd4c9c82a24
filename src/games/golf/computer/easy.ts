import { choose, type Dice } from '../../../engine/dice.js';
import { cheapest } from '../../../engine/lists.js';
import { DIRECTIONS, distance, offLine, SIDES, steered } from '../rules/course/hex.js';
import { TEE } from '../rules/course/hole.js';
import type { Move } from '../rules/moves.js';
import { CLUBS, chanceOfPassing, facesOf } from '../rules/shot/clubs.js';
import { canSwing } from '../rules/shot/flight.js';
import type { View } from '../rules/view.js';
import { plainMove } from './plain-move.js';

/** Aims most nearly at the green, with a random club that would not usually overshoot. */
export function easyMove(view: View, random: Dice): Move {
  const { phase, hole, rulesVersion } = view;
  const green = hole.green ?? TEE;
  if (phase.kind === 'curve') {
    const side = cheapest(SIDES, (each) => offLine(phase.at, steered(phase.heading, each), green));
    return { kind: 'steer', side };
  }
  if (phase.kind !== 'aim' || (phase.club && phase.direction)) return plainMove(view);

  const { from, ignores } = phase;
  const clubs = CLUBS.filter(
    (club) =>
      canSwing(hole, from, club, ignores) &&
      chanceOfPassing(facesOf(club, rulesVersion), distance(from, green)) <= 0.5,
  );
  return {
    kind: 'aim',
    // In sand beside the green, every club that it may swing is too long.
    club: clubs.length > 0 ? choose(clubs, random) : 'wedge',
    direction: cheapest(DIRECTIONS, (direction) => offLine(from, direction, green)),
  };
}

import { cheapest } from '../../../engine/lists.js';
import { distance, neighbor, SIDES, steered } from '../rules/course/hex.js';
import { TEE, terrainAt } from '../rules/course/hole.js';
import type { Move } from '../rules/moves.js';
import type { View } from '../rules/view.js';
import { swingOf } from './usual-shot.js';

/** Heads for the green, with the shot that the table shows. */
export function plainMove(view: View): Move {
  const { phase, hole } = view;
  const green = hole.green ?? TEE;
  switch (phase.kind) {
    case 'aim':
      return phase.club && phase.direction
        ? { kind: 'roll', all: true }
        : { kind: 'aim', ...swingOf(view, view.active) };
    case 'flight':
      return { kind: 'roll', all: true };
    case 'curve': {
      const side = cheapest(SIDES, (candidate) => {
        const next = neighbor(phase.at, steered(phase.heading, candidate));
        return terrainAt(hole, next) === undefined
          ? Number.POSITIVE_INFINITY
          : distance(next, green);
      });
      return { kind: 'steer', side };
    }
    case 'outcome':
      return { kind: 'accept' };
    default:
      return { kind: 'surprise' };
  }
}

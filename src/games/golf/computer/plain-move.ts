import { cheapest, sum } from '../../../engine/lists.js';
import { DIRECTIONS, distance, type Hex, neighbor, SIDES, steered } from '../rules/course/hex.js';
import { TEE, terrainAt } from '../rules/course/hole.js';
import type { Move } from '../rules/moves.js';
import { CLUBS } from '../rules/shot/clubs.js';
import { canSwing } from '../rules/shot/flight.js';
import { shotOdds } from '../rules/shot/odds.js';
import type { Phase, View } from '../rules/view.js';

export const HEXES_PER_CUBE = 3;

/** Heads for the green. A shot that the player had already chosen is played as chosen. */
export function plainMove(view: View): Move {
  const { phase, hole } = view;
  const green = hole.green ?? TEE;
  switch (phase.kind) {
    case 'aim':
      return phase.club && phase.direction
        ? { kind: 'roll', all: true }
        : nearestShot(view, phase, green);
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

function nearestShot(
  view: View,
  { from, ignores }: Extract<Phase, { kind: 'aim' }>,
  green: Hex,
): Move {
  const clubs = CLUBS.filter((club) => canSwing(view.hole, from, club, ignores));
  const shots = DIRECTIONS.flatMap((direction) => clubs.map((club) => ({ club, direction })));
  const best = cheapest(shots, ({ club, direction }) => {
    const { ends, water, out } = shotOdds(view, view.active, club, direction);
    const left = sum(ends.map(({ hex, chance }) => chance * distance(hex, green)));
    return left + out * distance(from, green) + (water + out) * HEXES_PER_CUBE;
  });
  return { kind: 'aim', ...best };
}

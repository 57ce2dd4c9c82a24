import { cheapest, itemAt } from '../../../engine/lists.js';
import type { Thought } from '../../../engine/thought.js';
import { DIRECTIONS, distance, SIDES, steered } from '../rules/course/hex.js';
import { TEE } from '../rules/course/hole.js';
import type { Move } from '../rules/moves.js';
import { CLUBS, type Club } from '../rules/shot/clubs.js';
import { canSwing, takeOff } from '../rules/shot/flight.js';
import { trace } from '../rules/shot/shot.js';
import type { Phase, View } from '../rules/view.js';
import { dieOf } from './costs/die.js';
import {
  costFromSand,
  type Flights,
  flightCost,
  landingCosts,
  newFlights,
  settle,
} from './costs/flights.js';
import { byLie, onward, trackAt } from './costs/grid.js';
import { gridOf } from './costs/solution.js';
import { imagine } from './expert/imagine.js';
import { plainMove } from './plain-move.js';
import { HEXES_PER_CUBE } from './usual-shot.js';

const SWEEPS = 3;

/** Aims and steers to lie nearest the green on average, a cube counting three hexes. */
export function* normalMove(view: View): Thought<Move> {
  const { phase } = view;
  if (phase.kind === 'aim' && !(phase.club && phase.direction)) return yield* aim(view, phase);
  const shot = view.hand?.shot?.stage;
  if (phase.kind !== 'curve' || shot === undefined) return plainMove(view);

  const { at, heading, toBeat, inSand, ignoresTriangles } = trace(imagine(view), shot).flight;
  const flights = flightsOf(view, nearness(view), shot.club, ignoresTriangles);
  const side = cheapest(SIDES, (each) => {
    const track = trackAt(flights.grid, at, steered(heading, each));
    return flightCost(flights, onward(flights.grid, track, inSand ? 0 : 1), toBeat ?? 0);
  });
  return { kind: 'steer', side };
}

function* aim(view: View, { from, ignores }: Extract<Phase, { kind: 'aim' }>): Thought<Move> {
  const { hole } = view;
  const landings = nearness(view);
  const shots: { move: Move; cost: number }[] = [];
  for (const club of CLUBS.filter((each) => canSwing(hole, from, each, ignores))) {
    yield;
    const flights = flightsOf(view, landings, club, ignores.triangles);
    for (const direction of DIRECTIONS) {
      const track = trackAt(flights.grid, from, direction);
      const cost = takeOff(hole, from, direction, club, ignores).inSand
        ? costFromSand(flights, landings, track)
        : flightCost(flights, track, 0);
      shots.push({ move: { kind: 'aim', club, direction }, cost });
    }
  }
  return cheapest(shots, ({ cost }) => cost).move;
}

function nearness({ hole }: View): Float64Array {
  const grid = gridOf(hole);
  const toGo = byLie(grid, (lie) => distance(itemAt(grid.hexes, lie), hole.green ?? TEE));
  const resting = toGo.map(
    (hexes, lie) => hexes + (grid.terrain[lie] === 'water' ? HEXES_PER_CUBE : 0),
  );
  const putBack = toGo.map((hexes) => hexes + HEXES_PER_CUBE);
  return landingCosts(grid, resting, putBack, false);
}

function flightsOf(
  view: View,
  landings: Float64Array,
  club: Club,
  ignoresTriangles: boolean,
): Flights {
  const flights = newFlights(gridOf(view.hole), dieOf(club, view.rulesVersion), ignoresTriangles);
  settle(flights, landings, SWEEPS);
  return flights;
}

import { cheapest, itemAt } from '../../../../engine/lists.js';
import { takeCube } from '../../rules/shot/ground.js';
import { land } from '../../rules/shot/shot.js';
import { activePlayer, type Game, withBall } from '../../rules/state.js';
import { type Flights, flightCost } from '../costs/flights.js';
import { headingOf, lieUnder, onward, trackAt, turn } from '../costs/grid.js';
import { restingCost } from '../costs/landings.js';
import type { Plan } from '../costs/plan.js';
import type { Airborne, Choice } from '../expert/choice.js';

export interface Ending {
  readonly chance: number;
  readonly game: Game;
}

/** Curves can fly in circles, so a flight is followed only while it is this likely. */
const NEGLIGIBLE = 1e-6;

/** The ways that the turn may end, with every curve steered well and no further card played. */
export function endingsOf(plan: Plan, { game, airborne }: Choice): Ending[] {
  if (airborne === undefined) return [{ chance: 1, game }];
  const flights = plan.flights(airborne.club, airborne.flight.ignoresTriangles);
  return [...landingChances(flights, airborne)].map(([track, chance]) => ({
    chance,
    game: cameDown(plan, game, track),
  }));
}

/** By track. */
function landingChances(flights: Flights, { flight }: Airborne): Map<number, number> {
  const { grid, die } = flights;
  const landed = new Map<number, number>();
  let aloft = new Map([
    [trackAt(grid, flight.at, flight.heading) * die.levels + (flight.toBeat ?? 0), 1],
  ]);
  for (let stride = flight.inSand ? 0 : 1; aloft.size > 0; stride = 1) {
    const next = new Map<number, number>();
    const flyOn = (track: number, toBeat: number, chance: number): void =>
      track >= grid.out
        ? add(landed, track, chance)
        : add(next, track * die.levels + toBeat, chance);
    for (const [key, chance] of aloft) {
      if (chance < NEGLIGIBLE) continue;
      const [track, toBeat] = [Math.floor(key / die.levels), key % die.levels];
      const wooded = !flights.ignoresTriangles && grid.terrain[lieUnder(track)] === 'trees';
      const { numbers, dots, carry, curve, caught } = wooded ? die.wooded : die.open;
      const ahead = onward(grid, track, stride);
      const ways = [0, 1, -1].map((side) => onward(grid, turn(track, side), stride));
      add(landed, track, chance * caught);
      flyOn(ahead, toBeat, chance * carry);
      flyOn(
        cheapest(ways, (way) => flightCost(flights, way, toBeat)),
        toBeat,
        chance * curve,
      );
      for (const [value, share] of dots.entries()) {
        add(landed, onward(grid, track, stride * value), chance * share);
      }
      for (const [value, share] of numbers.entries()) {
        if (value > toBeat) flyOn(ahead, value, chance * share);
        else add(landed, ahead, chance * share);
      }
    }
    aloft = next;
  }
  return landed;
}

function add(chances: Map<number, number>, key: number, chance: number): void {
  if (chance > 0) chances.set(key, chance + (chances.get(key) ?? 0));
}

function cameDown({ appraisal }: Plan, game: Game, track: number): Game {
  const { hexes, out } = appraisal.race.grid;
  if (track >= out) {
    const back = withBall(game, game.active, { at: itemAt(hexes, track - out) });
    return takeCube({ game: back, events: [] }, game.active, 'out').game;
  }
  const flight = { at: itemAt(hexes, lieUnder(track)), heading: headingOf(track) };
  const rolled = land({ game, events: [] }, flight, true, undefined).game;
  if (activePlayer(game).golfer !== 'greenkeeper') return rolled;
  const held = land({ game, events: [] }, flight, true, { kind: 'card', card: 'power' }).game;
  return cheapest([rolled, held], (each) => restingCost(appraisal, each));
}

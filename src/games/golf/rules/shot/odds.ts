import type { Seat } from '../../../../engine/engine.js';
import { itemAt, sum } from '../../../../engine/lists.js';
import { type Direction, type Hex, hexKey } from '../course/hex.js';
import { type Hole, type Terrain, terrainAt } from '../course/hole.js';
import { lieOf } from '../state.js';
import type { View } from '../view.js';
import { type Club, type Face, facesOf } from './clubs.js';
import type { Ignores } from './flight.js';
import { afterFairwayRoll, type Flight, fly, ignoredBy, type Roll, takeOff } from './flight.js';

/** Where a shot may come to rest. Every chance is from 0 to 1. */
export interface Odds {
  /** Shots that stay in bounds; with `out`, these add up to 1. */
  readonly ends: readonly { readonly hex: Hex; readonly chance: number }[];
  readonly green: number;
  readonly water: number;
  readonly out: number;
}

/**
 * For a shot from where the seat's ball lies. Curves are flown straight on, the fairway roll is
 * taken, and no further card or power is played.
 */
export function shotOdds(view: View, seat: Seat, club: Club, direction: Direction): Odds {
  const { hole, players } = view;
  const from = lieOf(itemAt(players, seat).ball);
  const start = takeOff(hole, from, direction, club, ignoresOf(view, seat));
  return flightOdds(hole, start, facesOf(club, view.rulesVersion));
}

export function ignoresOf({ phase, active, players }: View, seat: Seat): Ignores {
  const isAiming = phase.kind === 'aim' && seat === active;
  return isAiming ? phase.ignores : ignoredBy(itemAt(players, seat).golfer);
}

/** For a ball that is rolled on from here, on the same terms. */
export function flightOdds(hole: Hole, start: Flight, faces: readonly Face[]): Odds {
  const { landings, out } = flyStraight(hole, start, faces);
  const rests: Chances<string, Hex> = new Map();
  for (const { value, chance } of landings.values()) {
    const hex = afterFairwayRoll(hole, value, start.heading);
    addChance(rests, hexKey(hex), hex, chance);
  }
  const ends = [...rests.values()].map(({ value, chance }) => ({ hex: value, chance }));
  const chanceOf = (terrain: Terrain) =>
    sum(ends.filter(({ hex }) => terrainAt(hole, hex) === terrain).map(({ chance }) => chance));
  return { ends, green: chanceOf('green'), water: chanceOf('water'), out };
}

type Chances<Key, Value> = Map<Key, { value: Value; chance: number }>;

function flyStraight(hole: Hole, start: Flight, faces: readonly Face[]) {
  const rolls: Chances<string, Roll> = new Map();
  for (const face of faces) {
    addChance(rolls, JSON.stringify(face), { face, side: 'straight' }, 1 / faces.length);
  }

  const landings: Chances<string, Hex> = new Map();
  let out = 0;
  let aloft = [{ value: start, chance: 1 }];
  while (aloft.length > 0) {
    // Balls still flying after as many rolls are over one hex, and differ only in the number to beat.
    const next: Chances<number | null, Flight> = new Map();
    for (const ball of aloft) {
      for (const roll of rolls.values()) {
        const { flight, status } = fly(hole, ball.value, roll.value);
        const chance = ball.chance * roll.chance;
        if (status === 'out') out += chance;
        else if (status === 'landed') addChance(landings, hexKey(flight.at), flight.at, chance);
        else addChance(next, flight.toBeat, flight, chance);
      }
    }
    aloft = [...next.values()];
  }
  return { landings, out };
}

function addChance<Key, Value>(to: Chances<Key, Value>, key: Key, value: Value, chance: number) {
  to.set(key, { value, chance: chance + (to.get(key)?.chance ?? 0) });
}

import type { Golfer } from '../cards/cards.js';
import { type Direction, type Hex, neighbor, type Side, steered } from '../course/hex.js';
import { type Hole, terrainAt } from '../course/hole.js';
import type { Club, Face } from './clubs.js';

export interface Ignores {
  readonly sand: boolean;
  readonly triangles: boolean;
}

/** A ball in the air, between two rolls. */
export interface Flight {
  readonly at: Hex;
  readonly heading: Direction;
  readonly toBeat: number | null;
  /** The coming roll is the first from sand. */
  readonly inSand: boolean;
  readonly ignoresTriangles: boolean;
  /** Where the ball is put back if it goes out of bounds. */
  readonly dropAt: Hex;
}

export interface Roll {
  readonly face: Face;
  readonly side?: Side;
  readonly boost?: 'full-send' | 'second-wind';
}

/** What one roll does. */
export interface Leg {
  readonly flight: Flight;
  readonly path: readonly Hex[];
  readonly effect: 'flies' | 'fails' | 'lands' | 'trees';
  /** `curve` until the roll is given a side. */
  readonly status: 'flight' | 'curve' | 'landed' | 'out';
}

export function ignoredBy(golfer: Golfer): Ignores {
  return { sand: golfer === 'beachcomber', triangles: golfer === 'ranger' };
}

export function canSwing(hole: Hole, from: Hex, club: Club, ignores: Ignores): boolean {
  return club !== 'putter' || !heldBySand(hole, from, club, ignores);
}

export function takeOff(
  hole: Hole,
  from: Hex,
  heading: Direction,
  club: Club,
  ignores: Ignores,
): Flight {
  return {
    at: from,
    heading,
    toBeat: null,
    inSand: heldBySand(hole, from, club, ignores),
    ignoresTriangles: ignores.triangles,
    dropAt: from,
  };
}

export function fly(hole: Hole, flight: Flight, roll: Roll): Leg {
  const { face, side } = roll;
  const { ignoresTriangles } = flight;
  if (face.triangle && !ignoresTriangles && terrainAt(hole, flight.at) === 'trees') {
    return { flight, path: [], effect: 'trees', status: 'landed' };
  }
  if (face.kind === 'curve' && side === undefined) {
    return { flight, path: [], effect: 'flies', status: 'curve' };
  }

  const { hexes, effect, toBeat } = read(roll, flight.toBeat);
  const heading = side === undefined ? flight.heading : steered(flight.heading, side);
  const path: Hex[] = [];
  let { at, dropAt } = flight;
  let status: Leg['status'] = effect === 'flies' ? 'flight' : 'landed';
  while (!flight.inSand && path.length < hexes && status !== 'out') {
    at = neighbor(at, heading);
    path.push(at);
    const terrain = terrainAt(hole, at);
    if (terrain === undefined) status = 'out';
    else if (terrain !== 'green') dropAt = at;
  }
  return {
    flight: { at, heading, toBeat, inSand: false, ignoresTriangles, dropAt },
    path,
    effect,
    status,
  };
}

/** Where a ball that lands at `at` is left by the fairway roll. Other balls never change that. */
export function afterFairwayRoll(hole: Hole, at: Hex, heading: Direction): Hex {
  const next = neighbor(at, heading);
  return terrainAt(hole, at) === 'fairway' && terrainAt(hole, next) !== undefined ? next : at;
}

function heldBySand(hole: Hole, from: Hex, club: Club, ignores: Ignores): boolean {
  return terrainAt(hole, from) === 'sand' && club !== 'wedge' && !ignores.sand;
}

function read(
  { face, boost }: Roll,
  toBeat: number | null,
): { hexes: number; effect: Leg['effect']; toBeat: number | null } {
  if (face.kind === 'carry' || face.kind === 'curve') return { hexes: 1, effect: 'flies', toBeat };
  if (face.kind === 'dots' || boost === 'full-send') {
    return { hexes: face.value, effect: 'lands', toBeat };
  }
  return toBeat === null || face.value > toBeat || boost === 'second-wind'
    ? { hexes: 1, effect: 'flies', toBeat: face.value }
    : { hexes: 1, effect: 'fails', toBeat };
}

import { itemAt, range } from '../../../../engine/lists.js';
import { DIRECTIONS, type Direction, type Hex, neighbor } from '../../rules/course/hex.js';
import { type Hole, hexesOf, type Terrain } from '../../rules/course/hole.js';

/**
 * A hole as numbers, for speed. A **lie** is a hex in bounds. A **track** is a ball over a lie
 * with a heading, `6 * lie + heading`; after those comes one for each lie that a ball is put back
 * on from out of bounds.
 */
export interface Grid {
  readonly hexes: readonly Hex[];
  readonly terrain: readonly Terrain[];
  /** The first track that is out of bounds. */
  readonly out: number;
  /** By track, the track one hex on. Out of bounds leads to itself. */
  readonly ahead: Int16Array;
  /** The same after a turn. */
  readonly aheadLeft: Int16Array;
  readonly aheadRight: Int16Array;
  /** The tracks in bounds, each after the one ahead of it. */
  readonly order: Int16Array;
  readonly lies: ReadonlyMap<number, number>;
}

export function makeGrid(hole: Hole): Grid {
  const patches = [...new Map(hexesOf(hole).map((patch) => [keyOf(patch.hex), patch])).values()];
  const hexes = patches.map(({ hex }) => hex);
  const terrain = patches.map((patch) => patch.terrain);
  const lies = new Map(hexes.map((hex, lie) => [keyOf(hex), lie]));
  const out = 6 * hexes.length;

  const ahead = new Int16Array(out + hexes.length).map((_, track) => track);
  for (const [lie, hex] of hexes.entries()) {
    const around = DIRECTIONS.map((direction) => lies.get(keyOf(neighbor(hex, direction))));
    for (const [heading, next] of around.entries()) {
      // Nobody is put back on the green. A track forgets its turns, so take it to have come straight.
      const drop =
        terrain[lie] === 'green'
          ? (around[(heading + 3) % 6] ?? around.find(Number.isFinite))
          : lie;
      ahead[6 * lie + heading] = next === undefined ? out + (drop ?? lie) : 6 * next + heading;
    }
  }
  // The hexes are in reading order, which runs against north-east, north-west and west.
  const order = new Int16Array(out).map((_, n) => {
    const [heading, lie] = [Math.floor(n / hexes.length), n % hexes.length];
    return 6 * (heading >= 1 && heading <= 3 ? lie : hexes.length - 1 - lie) + heading;
  });
  const turning = (sixthsLeft: number): Int16Array =>
    ahead.map((next, track) => (track < out ? (ahead[turn(track, sixthsLeft)] as number) : next));
  return {
    hexes,
    terrain,
    out,
    ahead,
    aheadLeft: turning(1),
    aheadRight: turning(-1),
    order,
    lies,
  };
}

export function lieAt({ lies }: Grid, hex: Hex): number {
  const lie = lies.get(keyOf(hex));
  if (lie === undefined) throw new RangeError('A ball lies out of bounds');
  return lie;
}

export function trackAt(grid: Grid, hex: Hex, heading: Direction): number {
  return 6 * lieAt(grid, hex) + DIRECTIONS.indexOf(heading);
}

export function lieUnder(track: number): number {
  return (track / 6) | 0;
}

export function headingOf(track: number): Direction {
  return itemAt(DIRECTIONS, track % 6);
}

export function turn(track: number, sixthsLeft: number): number {
  return track - (track % 6) + ((track + 6 + sixthsLeft) % 6);
}

export function onward({ ahead }: Grid, track: number, hexes: number): number {
  let reached = track;
  for (let n = 0; n < hexes; n++) reached = ahead[reached] as number;
  return reached;
}

/** One hex along the ground, which stops short of out of bounds. */
export function rolled({ ahead, out }: Grid, track: number): number {
  const next = ahead[track] as number;
  return next < out ? next : track;
}

export function afterFairway(grid: Grid, track: number): number {
  return grid.terrain[lieUnder(track)] === 'fairway' ? rolled(grid, track) : track;
}

export function byLie(grid: Grid, value: (lie: number) => number): Float64Array {
  return new Float64Array(range(grid.hexes.length).map(value));
}

function keyOf({ q, r }: Hex): number {
  return 1024 * q + r;
}

import { choose, type Dice, shuffle } from '../../../../engine/dice.js';
import { cheapest, range, sum } from '../../../../engine/lists.js';
import { add, DIRECTIONS, distance, type Hex, neighbor, sameHex } from './hex.js';
import {
  centersOf,
  greenSpots,
  type Hole,
  type LaidTile,
  slotsAround,
  TEE,
  type Terrain,
  terrainAt,
} from './hole.js';
import { TILE_HEXES, TILE_RADIUS } from './tiles.js';

/** Tiles besides the tee's. As on a real course, par 4 is the most common. */
const LENGTHS = [2, 2, 3, 3, 3, 4, 4];
const TILES_TRIED = 2;

/** Finishes a hole from what is laid. With nothing `offered`, it only places the green. */
export function surpriseHole(hole: Hole, offered: readonly string[], dice: Dice): Hole {
  let spare = shuffle(offered, dice).filter((id) => hole.tiles.every((tile) => tile.id !== id));
  const missing = Math.min(spare.length, choose(LENGTHS, dice) - hole.tiles.length);
  const route = planRoute(hole, missing, dice);

  let built: Hole = { tiles: hole.tiles, green: null };
  for (const [index, center] of route.entries()) {
    const tile = bestTile(built, spare.slice(0, TILES_TRIED), center, route[index + 1]);
    spare = spare.filter((id) => id !== tile.id);
    built = withTile(built, tile);
  }
  const end = route.at(-1) ?? farthestCenter(built);
  const spots = greenSpots(built).filter((hex) => distance(hex, end) <= TILE_RADIUS);
  const green = cheapest(spots, (hex) => dice.pick(3) - greenAppeal(built, hex));
  return { ...built, green };
}

/** A chain of slots that leads away from the tee, from the farthest tile that is already there. */
function planRoute(hole: Hole, length: number, dice: Dice): Hex[] {
  const taken = centersOf(hole);
  const route: Hex[] = [];
  let end = farthestCenter(hole);
  while (route.length < length) {
    const onward = slotsAround(end).filter((slot) => distance(slot, TEE) > distance(end, TEE));
    end = cheapest(onward, (slot) => dice.pick(8) + awkwardness(taken, slot));
    taken.push(end);
    route.push(end);
  }
  return route;
}

function farthestCenter(hole: Hole): Hex {
  return cheapest(centersOf(hole), (center) => -distance(center, TEE));
}

// The tee faces east, a clump has no line of play, and a very wide or tall hole is drawn small.
function awkwardness(taken: readonly Hex[], slot: Hex): number {
  const touching = slotsAround(slot).filter((near) => taken.some((other) => sameHex(other, near)));
  const east = slot.q + slot.r / 2;
  return (
    20 * touching.length +
    (east < 3 ? 10 : 0) +
    3 * Math.max(0, east - 12) +
    3 * Math.max(0, Math.abs(slot.r) - 7)
  );
}

function bestTile(hole: Hole, ids: readonly string[], center: Hex, next?: Hex): LaidTile {
  const ways = ids.flatMap((id) => range(6).map((rotation) => ({ id, center, rotation })));
  return cheapest(ways, (tile) => -flow(withTile(hole, tile), center, next));
}

/** How well a tile's fairway meets the fairways behind it, and leads on to the `next` slot. */
function flow(hole: Hole, center: Hex, next?: Hex): number {
  const fairway = TILE_HEXES.map((offset) => add(center, offset)).filter(
    (hex) => terrainAt(hole, hex) === 'fairway',
  );
  const beyond = fairway.flatMap(around).filter((hex) => distance(hex, center) > TILE_RADIUS);
  const joins = beyond.filter((hex) => terrainAt(hole, hex) === 'fairway').length;
  const exits = beyond.filter((hex) => next && distance(hex, next) <= TILE_RADIUS).length;
  return 3 * Math.sqrt(joins) + 2 * Math.sqrt(exits);
}

/** Far from the tee, clear of the boundary, at the end of a fairway and guarded by a hazard. */
export function greenAppeal(hole: Hole, hex: Hex): number {
  const near = around(hex).map((other) => terrainAt(hole, other));
  const count = (terrain?: Terrain) => near.filter((other) => other === terrain).length;
  const terrain = terrainAt(hole, hex);
  return sum([
    2 * distance(hex, TEE),
    -3 * count(undefined),
    2 * Math.min(2, count('fairway')),
    2 * Math.min(1, count('sand') + count('water')),
    -Math.max(0, count('trees') + count('water') - 2),
    terrain === 'fairway' || terrain === 'rough' ? 4 : 0,
  ]);
}

function around(hex: Hex): Hex[] {
  return DIRECTIONS.map((direction) => neighbor(hex, direction));
}

function withTile(hole: Hole, tile: LaidTile): Hole {
  return { ...hole, tiles: [...hole.tiles, tile] };
}

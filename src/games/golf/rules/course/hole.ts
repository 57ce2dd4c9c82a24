import { add, distance, type Hex, hexKey, sameHex } from './hex.js';
import { type Ground, groundOf, TEE_TILE, TILE_HEXES, TILE_RADIUS, tileById } from './tiles.js';

export type Terrain = Ground | 'green';

export interface LaidTile {
  /** A key of `TILES`. */
  readonly id: string;
  readonly center: Hex;
  /** Sixths of a turn, clockwise: 0 to 5. */
  readonly rotation: number;
}

/** The tee tile is always there, with the tee at `TEE`; it is not among `tiles`. */
export interface Hole {
  readonly tiles: readonly LaidTile[];
  readonly green: Hex | null;
  /** For a hole of a course that we ship, whose par the solver has set. */
  readonly par?: number;
}

export interface Patch {
  readonly hex: Hex;
  readonly terrain: Terrain;
}

export const TEE: Hex = { q: 0, r: 0 };
export const FEWEST_TILES = 2;
export const MOST_TILES = 4;
const NEAREST_GREEN = 6;

const LATTICE: readonly Hex[] = [
  { q: 5, r: -2 },
  { q: 3, r: -5 },
  { q: -2, r: -3 },
  { q: -5, r: 2 },
  { q: -3, r: 5 },
  { q: 2, r: 3 },
];

/** Every hex in bounds, in reading order. */
export function hexesOf(hole: Hole): Patch[] {
  return centersOf(hole)
    .flatMap((center) => TILE_HEXES.map((offset) => add(center, offset)))
    .sort(readingOrder)
    .flatMap((hex) => {
      const terrain = terrainAt(hole, hex);
      return terrain === undefined ? [] : { hex, terrain };
    });
}

/** `undefined` is out of bounds. */
export function terrainAt(hole: Hole, hex: Hex): Terrain | undefined {
  if (hole.green !== null && sameHex(hex, hole.green)) return 'green';
  if (distance(hex, TEE) <= TILE_RADIUS) return groundOf(TEE_TILE, 0, hex);
  for (const { id, center, rotation } of hole.tiles) {
    if (distance(hex, center) <= TILE_RADIUS) {
      return groundOf(tileById(id), rotation, { q: hex.q - center.q, r: hex.r - center.r });
    }
  }
  return undefined;
}

/** The centers of the empty places that touch a tile, in reading order. */
export function freeSlots(hole: Hole): Hex[] {
  const centers = centersOf(hole);
  const slots = new Map(centers.flatMap(slotsAround).map((slot) => [hexKey(slot), slot]));
  for (const center of centers) slots.delete(hexKey(center));
  return [...slots.values()].sort(readingOrder);
}

export function slotsAround(center: Hex): Hex[] {
  return LATTICE.map((offset) => add(center, offset));
}

/** The centers of all the tiles, the tee's first. */
export function centersOf(hole: Hole): Hex[] {
  return [TEE, ...hole.tiles.map(({ center }) => center)];
}

/** Where the green may go, in reading order. */
export function greenSpots(hole: Hole): Hex[] {
  return hexesOf(hole)
    .map(({ hex }) => hex)
    .filter((hex) => distance(hex, TEE) >= NEAREST_GREEN);
}

export function parOf(hole: Hole): number {
  return hole.par ?? hole.tiles.length + 1;
}

function readingOrder(a: Hex, b: Hex): number {
  return a.r - b.r || a.q - b.q;
}

import { itemAt, range } from '../../../../engine/lists.js';
import type { Hex } from './hex.js';

/** Every terrain but the green, which is put on afterwards. */
export type Ground = 'fairway' | 'rough' | 'trees' | 'sand' | 'water' | 'tee';

export interface Tile {
  /** For each of the six rotations, the ground at each of `TILE_HEXES`. */
  readonly rotations: readonly (readonly Ground[])[];
}

export const TILE_RADIUS = 2;

/** A tile's 19 hexes around its center, in reading order. */
export const TILE_HEXES: readonly Hex[] = range(25)
  .map((n) => ({ q: (n % 5) - TILE_RADIUS, r: Math.floor(n / 5) - TILE_RADIUS }))
  .filter(({ q, r }) => Math.abs(q + r) <= TILE_RADIUS);

/** Where `q` is 0 in each row of `TILE_HEXES`. */
const ROW_ORIGINS = [0, 4, 9, 14, 18];

const GROUNDS: Readonly<Record<string, Ground>> = {
  f: 'fairway',
  '.': 'rough',
  T: 'trees',
  s: 'sand',
  '~': 'water',
  O: 'tee',
};

// Neighboring tiles always touch at the middles of their sides, so fairways leave a tile there.
const PLANS = {
  avenue: `
      T f .
     T f f .
    T . f f T
     . f f T
      . f T`,
  meadow: `
      . f .
     . f f f
    . f f f s
     f f f s
      . f .`,
  pond: `
      . f f
     ~ ~ f f
    ~ ~ ~ f .
     . ~ f f
      . f .`,
  lake: `
      T f .
     T ~ ~ f
    ~ ~ ~ ~ f
     ~ ~ ~ f
      . f f`,
  creek: `
      . f .
     . f f ~
    ~ ~ ~ ~ ~
     ~ f f .
      . f T`,
  island: `
      ~ ~ .
     ~ f f ~
    ~ f f ~ .
     . f ~ .
      . f .`,
  beach: `
      f f .
     f s s ~
    . f s ~ ~
     f f s ~
      . f .`,
  bunker: `
      . f .
     . f f s
    . f f s s
     T f f s
      T f .`,
  gateway: `
      . f .
     s f f .
    s s f s s
     . f f s
      . f .`,
  dunes: `
      . f .
     s s f .
    s s s f .
     . s f f
      . f .`,
  'pot-hole': `
      . f .
     . f f .
    T f s f .
     T f f .
      T f .`,
  grove: `
      . f f
     T T . f
    T T T f .
     . T f f
      . f .`,
  forest: `
      T T T
     T T T .
    T T . f f
     T . f f
      . f .`,
  dogleg: `
      T T .
     T . f f
    T . f f s
     . f f s
      . f s`,
  elbow: `
      s s .
     s f f f
    . f f T T
     . f T T
      . f T`,
  fork: `
      . T .
     f T T f
    . f f f .
     . f f s
      . f s`,
  heath: `
      . . T
     s s . T
    . s s . T
     . . f f
      T f .`,
  willows: `
      T f .
     T . f f
    T ~ ~ f .
     T ~ ~ f
      T f f`,
  narrows: `
      T f T
     T f T T
    T . f . T
     . f f .
      s f .`,
};

export const TEE_TILE = parseTile(`
      T . .
     T . f f
    T . O f f
     T . f f
      . . .`);

export const TILES: ReadonlyMap<string, Tile> = new Map(
  Object.entries(PLANS).map(([id, plan]) => [id, parseTile(plan)]),
);

export function tileById(id: string): Tile {
  const tile = TILES.get(id);
  if (tile === undefined) throw new RangeError(`No tile is called ${id}`);
  return tile;
}

/** `offset` is from the tile's center, and must be on the tile. */
export function groundOf(tile: Tile, rotation: number, offset: Hex): Ground {
  return itemAt(itemAt(tile.rotations, rotation), indexOf(offset));
}

function indexOf({ q, r }: Hex): number {
  return itemAt(ROW_ORIGINS, r + TILE_RADIUS) + q;
}

function parseTile(plan: string): Tile {
  const rotations = [[...plan].flatMap((letter) => GROUNDS[letter] ?? [])];
  for (const before of range(5)) {
    const grounds = itemAt(rotations, before);
    rotations.push(TILE_HEXES.map(({ q, r }) => itemAt(grounds, indexOf({ q: q + r, r: -q }))));
  }
  return { rotations };
}

import type { Hex } from './hex.js';

export type Terrain = 'fairway' | 'rough' | 'trees' | 'sand' | 'water' | 'tee' | 'green';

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
}

export const TEE: Hex = { q: 0, r: 0 };

import type { Seat } from '../../../../engine/engine.js';
import type { Hex, Side } from '../course/hex.js';
import type { Terrain } from '../course/hole.js';
import type { Play } from '../moves.js';
import type { Club, Face } from './clubs.js';

/** One thing that happened in a turn. The commentary and the picture's trace are made of these. */
export type Event =
  | {
      readonly kind: 'roll';
      readonly face: Face;
      readonly from: Hex;
      /**
       * The hexes flown, without `from`; the last is off the course if the ball went out. Empty
       * from sand, in trees, and while a curve waits to be steered.
       */
      readonly path: readonly Hex[];
      /** The number to beat when it was rolled. */
      readonly toBeat: number | null;
      readonly effect: 'flies' | 'fails' | 'lands' | 'trees';
      /** The first roll from sand, which moves nothing. */
      readonly inSand: boolean;
      /** How a curve was steered. */
      readonly side?: Side;
    }
  | {
      readonly kind: 'card';
      readonly play: Play;
      /** The roll that it took back, which is no longer among the events. */
      readonly face?: Face;
    }
  | { readonly kind: 'land'; readonly at: Hex; readonly terrain: Terrain }
  /** `at` is where the ball is put back. */
  | { readonly kind: 'out'; readonly at: Hex }
  | {
      readonly kind: 'ground';
      readonly cause: 'fairway' | 'push' | 'spin' | 'nudge';
      /** Whose ball moved. */
      readonly seat: Seat;
      readonly from: Hex;
      readonly to: Hex;
      readonly terrain: Terrain;
    }
  | {
      readonly kind: 'cube';
      readonly seat: Seat;
      readonly cause: 'water' | 'out';
      readonly at: Hex;
      /** By the Diplomat. */
      readonly waived: boolean;
    }
  | { readonly kind: 'arrive'; readonly seat: Seat }
  /** The golfer's power draws cards. */
  | { readonly kind: 'find'; readonly cards: number };

/** One player's turn, so far. */
export interface Story {
  readonly seat: Seat;
  /** Absent until the first roll. */
  readonly club: Club | null;
  readonly events: readonly Event[];
}

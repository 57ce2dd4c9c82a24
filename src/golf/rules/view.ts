import type { Seat } from '../../game/engine.js';
import type { Card, Golfer } from './cards.js';
import type { Club } from './clubs.js';
import type { Ignores } from './flight.js';
import type { Direction, Hex } from './hex.js';
import type { Hole, LaidTile } from './hole.js';
import type { Play } from './moves.js';
import type { Shot } from './state.js';
import type { Story } from './story.js';

export interface Options {
  /** `null` for the usual number for this many players. */
  readonly holes: number | null;
  readonly course: 'designed' | 'random';
}

export interface Ball {
  /** `null` before it is first hit, once it has arrived, and once its owner has left. */
  readonly at: Hex | null;
  /** 1 for the first to arrive on this hole. */
  readonly arrived: number | null;
  readonly shots: number;
  readonly cubes: number;
}

export interface PublicPlayer {
  readonly golfer: Golfer;
  /** On this hole. */
  readonly powerUsed: boolean;
  readonly cardsHeld: number;
  /** While a shot's end waits to be accepted, as it would be once accepted. */
  readonly ball: Ball;
  readonly left: boolean;
}

export interface ScoredHole {
  readonly par: number;
  /** By seat; `null` for someone who had left. Alone, the score is shots plus cubes minus par. */
  readonly lines: readonly ({ readonly score: number; readonly ball: Ball } | null)[];
}

export type Phase =
  | {
      readonly kind: 'tiles';
      /** The offered tiles that are not yet laid. */
      readonly offered: readonly string[];
      readonly preview: LaidTile | null;
    }
  | { readonly kind: 'green' }
  | {
      readonly kind: 'aim';
      readonly from: Hex;
      readonly direction: Direction | null;
      readonly club: Club | null;
      /** By a card or by the golfer. */
      readonly ignores: Ignores;
    }
  /** The ball is in the air over `at`. In `curve` it waits to be steered. */
  | {
      readonly kind: 'flight' | 'curve';
      readonly at: Hex;
      readonly heading: Direction;
      readonly toBeat: number | null;
    }
  /** The story shows how the shot ends, unless the player changes that. */
  | { readonly kind: 'outcome' }
  | { readonly kind: 'over' };

export interface View {
  readonly rulesVersion: number;
  readonly options: Options;
  readonly holes: number;
  /** Counted from 1, as is `round`. */
  readonly holeNumber: number;
  readonly round: number;
  readonly hole: Hole;
  /** Each round starts from this seat. */
  readonly designer: Seat;
  /** The designer, or the player whose turn it is. */
  readonly active: Seat;
  readonly phase: Phase;
  readonly players: readonly PublicPlayer[];
  /** The turn under way once something has happened in it; until then the last one on this hole. */
  readonly story: Story | null;
  readonly scorecard: readonly ScoredHole[];
  /** How the last hole ended: from then until the next move, and for good once the game is over. */
  readonly justEnded: { readonly hole: Hole; readonly story: Story | null } | null;
  /** Only in a player's own view. */
  readonly hand: {
    readonly seat: Seat;
    readonly cards: readonly Card[];
    /** Every card and power play that is legal right now. */
    readonly plays: readonly Play[];
    readonly waiting: boolean;
    /** This player's shot under way, and everyone as they were before it. */
    readonly shot?: { readonly stage: Shot; readonly players: readonly PublicPlayer[] };
  } | null;
  /** The active golfer's power plays that are legal right now; golfers are open. */
  readonly powerPlays: readonly Play[];
}

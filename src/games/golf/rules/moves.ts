import type { Seat } from '../../../engine/engine.js';
import type { Card } from './cards/cards.js';
import type { Direction, Hex, Side } from './course/hex.js';
import type { LaidTile } from './course/hole.js';
import type { Club, Swing } from './shot/clubs.js';

/** A caddie card, or the golfer's own power, with whatever it needs to be told. */
export interface Play {
  readonly kind: 'card';
  readonly card: Card | 'power';
  /** Fore! */
  readonly target?: Seat;
  /** Foot Wedge, Fore! and the Walker. */
  readonly direction?: Direction;
  /** Gust and the Shaper. */
  readonly side?: Side;
}

// Previews and aims are moves, though they commit to nothing, because the whole table watches them
// on the one public message.
export type Move =
  /** Shows a tile where it would lie; `null` puts it away. */
  | { readonly kind: 'preview'; readonly tile: LaidTile | null }
  | { readonly kind: 'lay'; readonly tile: LaidTile }
  /** Goes back from placing the green to laying tiles, or else takes up the last tile. */
  | { readonly kind: 'takeBack' }
  /** Stops laying tiles, to place the green. */
  | { readonly kind: 'tilesDone' }
  | { readonly kind: 'green'; readonly hex: Hex }
  /** Finishes the hole from whatever has been laid. */
  | { readonly kind: 'surprise' }
  /** Either or both; free to change until the first roll. */
  | { readonly kind: 'aim'; readonly direction?: Direction; readonly club?: Club }
  /** With `all`, rolls until the shot ends or needs a decision, and goes on after a steer. `swing` aims first. */
  | { readonly kind: 'roll'; readonly all: boolean; readonly swing?: Swing }
  | { readonly kind: 'steer'; readonly side: Side }
  | { readonly kind: 'accept' }
  | Play
  /** The player's next shot, chosen on someone else's turn. */
  | ({ readonly kind: 'plan' } & NextShot)
  /** Whether a shot's end waits for this player's cards. Allowed on anyone's turn. */
  | { readonly kind: 'waiting'; readonly on: boolean };

export type Refusal =
  | { readonly reason: 'notPlaying' }
  | { readonly reason: 'notYourTurn'; readonly waitingFor: Seat }
  /** The move belongs to another phase; the view says which this is. */
  | { readonly reason: 'notNow' }
  | { readonly reason: 'tileNotOffered' }
  | { readonly reason: 'slotNotFree' }
  | { readonly reason: 'tooManyTiles' }
  | { readonly reason: 'tooFewTiles' }
  | { readonly reason: 'nothingToTakeBack' }
  | { readonly reason: 'greenOffCourse' }
  | { readonly reason: 'greenTooClose'; readonly distance: number }
  | { readonly reason: 'putterInSand' }
  | { readonly reason: 'notAimed' }
  | { readonly reason: 'cardNotHeld'; readonly card: Card }
  | { readonly reason: 'wrongMoment'; readonly card: Play['card'] }
  | { readonly reason: 'powerUsed' }
  | { readonly reason: 'notOnTee' }
  | { readonly reason: 'tooNearToWalk' }
  /** The hole has no green yet, the ball is home, or the player's turn has come or will not. */
  | { readonly reason: 'nothingToPlan' }
  /** The golfer's power works by itself. */
  | { readonly reason: 'powerIsPassive' }
  | {
      readonly reason: 'needs';
      readonly card: Play['card'];
      readonly option: 'target' | 'direction' | 'side';
    }
  /** Not a rival with a ball on the course that can be pushed. */
  | { readonly reason: 'badTarget' }
  /** The ball would leave the course, or be put on the green. */
  | { readonly reason: 'blocked'; readonly by: 'edge' | 'green' }
  /** The card would change nothing, as a Free Drop with no cube. */
  | { readonly reason: 'noEffect'; readonly card: Play['card'] };

export interface NextShot extends Swing {
  /** Whether it is played as the turn comes. If not, the turn only opens with it aimed. */
  readonly ready: boolean;
}

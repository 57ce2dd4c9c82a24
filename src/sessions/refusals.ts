import type { Seat } from '../engine/engine.js';
import type { Ruling } from '../engine/ruling.js';
import type { Occupant, Session } from '../store/games/session.js';

export type SessionRefusal =
  | { readonly reason: 'noGame' }
  | { readonly reason: 'channelBusy'; readonly session: Session; readonly idle?: boolean }
  | {
      readonly reason: 'serverFull' | 'hostingTooMany' | 'tooManyComputers';
      readonly limit: number;
    }
  | { readonly reason: 'attemptUsed'; readonly nextAt: number }
  | { readonly reason: 'noComputers' }
  | { readonly reason: 'spoiler' }
  | { readonly reason: 'noHintsInDaily' }
  | { readonly reason: 'nothingToDecide' }
  | { readonly reason: 'notIdle' }
  | { readonly reason: 'notPaused' }
  | { readonly reason: 'gameOver' }
  | { readonly reason: 'notBegun' }
  | { readonly reason: 'alreadyBegun' }
  | { readonly reason: 'alreadySeated' }
  | {
      readonly reason:
        | 'kicked'
        | 'hasLeft'
        | 'lateVote'
        | 'inTournament'
        | 'noHintsInTournament'
        | 'waitingListFull';
    }
  | { readonly reason: 'stillPlaying'; readonly players: readonly Occupant[] }
  | { readonly reason: 'tableFull'; readonly seats: number }
  | { readonly reason: 'notSeated' }
  | { readonly reason: 'hostOnly' }
  | { readonly reason: 'targetNotSeated' }
  | { readonly reason: 'kickSelf' }
  | { readonly reason: 'tooFewToKick' }
  | { readonly reason: 'lastToStay' }
  | { readonly reason: 'alreadyVoted' }
  | { readonly reason: 'noMotion' }
  | { readonly reason: 'notYourButton'; readonly owner: Seat; readonly seats: readonly Occupant[] }
  | { readonly reason: 'staleButton' }
  /** The game's own refusal, which only its presentation can read. */
  | { readonly reason: 'rules'; readonly refusal: object };

export type SessionRuling<Value = Session> = Ruling<Value, SessionRefusal>;

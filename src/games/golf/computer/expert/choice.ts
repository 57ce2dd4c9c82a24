import type { Move } from '../../rules/moves.js';
import type { Club } from '../../rules/shot/clubs.js';
import type { Flight } from '../../rules/shot/flight.js';
import type { Game } from '../../rules/state.js';

export interface Airborne {
  readonly club: Club;
  readonly flight: Flight;
}

/** A move, weighed with the best play after it. */
export interface Choice {
  readonly move: Move;
  readonly cost: number;
  /** The balls as they lie when the next die is rolled, or else as the turn ends. */
  readonly game: Game;
  /** The ball that is then rolled on, if the turn has not ended. */
  readonly airborne?: Airborne;
}

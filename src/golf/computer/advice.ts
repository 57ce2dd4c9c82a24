import type { Move, Play } from '../rules/moves.js';

/** The expert's move, and what a hint needs to explain it. */
export interface Advice {
  readonly move: Move;
  /** Finds the card or power that the move is chosen to make use of, if there is one. */
  readonly countsOn?: () => Play['card'] | undefined;
}

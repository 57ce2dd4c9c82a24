import type { Engine } from '../../engine/engine.js';
import { itemAt, range } from '../../engine/lists.js';
import { plainMove } from './computer/plain-move.js';
import { think } from './computer/think.js';
import { leave, play, setUp, usualHoles } from './rules/game.js';
import { MAX_ROUNDS, randomHole } from './rules/match/rounds.js';
import { merits, outcome } from './rules/match/scoring.js';
import type { Move, Refusal } from './rules/moves.js';
import { RULES_VERSION } from './rules/shot/clubs.js';
import { plannedMove } from './rules/shot/next-shot.js';
import type { Game, Options } from './rules/state.js';
import { type View, viewOf } from './rules/view.js';

export interface Golf {
  readonly options: Options;
  readonly state: Game;
  readonly move: Move;
  readonly view: View;
  readonly refusal: Refusal;
}

const USUAL_ROUNDS = 3;
// A shorter game is measured as one of this many, or a single shot would be a fair part of it.
const FEWEST_HOLES = 3;

export const golfEngine: Engine<Golf> = {
  kind: 'golf',
  rulesVersion: RULES_VERSION,
  maxSeats: 5,
  bestScore: 'lowest',
  sameCourse(options, dice) {
    const holes = options.holes ?? usualHoles(4);
    return {
      ...options,
      holes,
      layout: options.layout ?? range(holes).map(() => randomHole(dice)),
    };
  },
  setUp,
  play,
  leave,
  view: viewOf,
  step: (game, seat) => itemAt(game.players, seat).step,
  awaited({ holeNumber, round, active, stage }) {
    const building = stage.kind === 'tiles' || stage.kind === 'green';
    return {
      seats: [active],
      task: [holeNumber, building ? 0 : round, active].join('.'),
      lengthy: building,
    };
  },
  plainMove,
  think,
  planned: plannedMove,
  turn: (game) => (game.holeNumber - 1) * MAX_ROUNDS + game.round,
  hasMoved: (game, seat) => Object.keys(itemAt(game.players, seat).shotsByClub).length > 0,
  progress: ({ scorecard, round, holes }) =>
    (scorecard.length + Math.min(1, (round - 1) / USUAL_ROUNDS)) / Math.max(holes, FEWEST_HOLES),
  // Points depend on the rivals, and a designer can build themselves an easy par.
  weight: ({ holes, course, layout }, seats) =>
    seats === 1 && !layout && course === 'random' && (holes ?? usualHoles(1)) === usualHoles(1)
      ? 'score'
      : 'place',
  outcome,
  merits,
};

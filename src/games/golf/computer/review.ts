import type { Seat } from '../../../engine/engine.js';
import { itemAt, sum } from '../../../engine/lists.js';
import { conclude, type Thought } from '../../../engine/thought.js';
import type { Move } from '../rules/moves.js';
import { activePlayer, type Game } from '../rules/state.js';
import { luckOf } from './review/luck.js';
import {
  choiceMade,
  choicesAt,
  costBeyond,
  isToPlay,
  type Position,
  positionOf,
} from './review/position.js';
import { explainer, type Reason } from './review/reason.js';

export { NEAR_TIE, type Reason } from './review/reason.js';

/** Any entry of a game's log will do. */
export interface Step {
  readonly seat: Seat;
  readonly move?: Move;
  readonly byClock?: boolean;
}

/**
 * Costs and luck are in the game's own score: shots plus cubes alone, and points among rivals. In a
 * match of two, whichever of the race and the cubes matters less to the result is discounted.
 */
export interface GolfReview {
  /** In the order of play. */
  readonly moments: readonly Moment[];
  readonly cost: number;
  /** Of the seat's own dice. Above zero is lucky. */
  readonly luck: number;
}

/** One decision. A swing is given as an `aim` with both its club and its direction. */
export interface Moment {
  /** The decision was made in `states[step]`. */
  readonly step: number;
  /** Counted from 1, as is `shot`. */
  readonly hole: number;
  readonly shot: number;
  readonly played: Move;
  /** The same as `played`, where nothing was better. */
  readonly best: Move;
  readonly cost: number;
  readonly reason: Reason;
}

export interface Option {
  readonly move: Move;
  /** Beyond that of the best. */
  readonly cost: number;
  readonly reason: Reason;
}

/** As many as a menu holds. */
const MOST_OPTIONS = 25;
const COMMITTING: readonly Move['kind'][] = ['roll', 'steer', 'accept', 'card'];

/** `states[0]` is the opening state, and `states[n + 1]` follows `steps[n]`. */
export function reviewGolf(
  states: readonly Game[],
  steps: readonly Step[],
  seat: Seat,
): GolfReview {
  return conclude(reviewing(states, steps, seat));
}

/** The same, for where other games are waiting. */
export function* reviewing(
  states: readonly Game[],
  steps: readonly Step[],
  seat: Seat,
): Thought<GolfReview> {
  const moments: Moment[] = [];
  let luck = 0;
  for (const [step, { seat: mover, move, byClock }] of steps.entries()) {
    const state = itemAt(states, step);
    if (mover !== seat || !move || !COMMITTING.includes(move.kind)) continue;
    const position = yield* positionOf(state);
    luck += yield* luckOf(position, move, itemAt(states, step + 1));
    const verdict = byClock ? undefined : yield* judge(position, move);
    const shot = activePlayer(state).ball.shots + Number(state.stage.kind === 'aim');
    if (verdict) moments.push({ step, hole: state.holeNumber, shot, ...verdict });
  }
  return { moments, cost: sum(moments.map(({ cost }) => cost)), luck };
}

/** Best first. There are none unless the seat has a shot to play or under way. */
export function optionsAt(state: Game, seat: Seat): Option[] {
  return conclude(weighingOptions(state, seat));
}

/** The same, for where other games are waiting. */
export function* weighingOptions(state: Game, seat: Seat): Thought<Option[]> {
  if (!isToPlay(state, seat)) return [];
  const position = yield* positionOf(state);
  const choices = yield* choicesAt(position);
  const best = itemAt(choices, 0);
  const explain = explainer(position, best);
  const options: Option[] = [];
  for (const choice of choices.slice(0, MOST_OPTIONS)) {
    yield;
    options.push({
      move: choice.move,
      cost: costBeyond(position, best, choice),
      reason: explain(choice),
    });
  }
  return options;
}

function* judge(
  position: Position,
  move: Move,
): Thought<Omit<Moment, 'step' | 'hole' | 'shot'> | undefined> {
  const choices = yield* choicesAt(position);
  const played = choiceMade(position.game, choices, move);
  if (played === undefined || choices.length === 1) return undefined;
  const first = itemAt(choices, 0);
  const best = played.cost === first.cost ? played : first;
  yield;
  const reason = explainer(position, best)(played);
  return { played: played.move, best: best.move, cost: costBeyond(position, best, played), reason };
}

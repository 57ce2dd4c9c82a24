import type { Seat } from '../../../../engine/engine.js';
import type { Thought } from '../../../../engine/thought.js';
import { legalPlays } from '../../rules/cards/plays.js';
import { isLastRound } from '../../rules/match/rounds.js';
import type { Move } from '../../rules/moves.js';
import { activePlayer, type Game } from '../../rules/state.js';
import { viewOf } from '../../rules/view.js';
import { Plan } from '../costs/plan.js';
import { raceOf } from '../costs/race.js';
import { choicesBeforeShot } from '../expert/before-shot.js';
import type { Choice } from '../expert/choice.js';
import { choicesDuringShot } from '../expert/during-shot.js';
import { cardsHeld, imagine } from '../expert/imagine.js';

/** A turn as its player sees it. */
export interface Position {
  readonly game: Game;
  readonly plan: Plan;
  /**
   * Turns the expert's costs into points. Where a cube would decide a match the expert counts it
   * many times over; a review keeps it at one point, and discounts the race instead.
   */
  readonly scale: number;
}

export function isToPlay({ active, stage }: Game, seat: Seat): boolean {
  return active === seat && (stage.kind === 'aim' || stage.kind === 'shot');
}

export function* positionOf(state: Game): Thought<Position> {
  const view = viewOf(state, state.active);
  const game = imagine(view);
  const race = yield* raceOf(game, cardsHeld(view));
  yield;
  return {
    game,
    plan: new Plan(race, game),
    scale: 1 / Math.max(1, race.cube.own, race.cube.theirs),
  };
}

/** Best first. */
export function* choicesAt(position: Position): Thought<Choice[]> {
  const { game, plan } = position;
  const { stage } = game;
  const plays = legalPlays(game);
  const choices = yield* stage.kind === 'shot'
    ? choicesDuringShot(plan, game, stage, plays)
    : choicesBeforeShot(plan, game, plays);
  const drop = plays.find(({ card }) => card === 'free-drop');
  return (drop ? withDrop(position, choices, drop) : choices).toSorted((a, b) => a.cost - b.cost);
}

export function costBeyond({ scale }: Position, best: Choice, choice: Choice): number {
  return scale * (choice.cost - best.cost);
}

/**
 * Every cost takes a Free Drop in hand as good as played. So it is a choice only at the end of a
 * shot, where accepting may pass up the last chance of it.
 */
function withDrop({ game, plan }: Position, choices: Choice[], move: Move): Choice[] {
  const accept = choices.find((choice) => choice.move.kind === 'accept');
  if (accept === undefined) return choices;
  const alsoAccepts = activePlayer(game).ball.cubes === 0;
  const cost = alsoAccepts ? accept.cost : Math.min(...choices.map((choice) => choice.cost));
  const { race, prices } = plan.appraisal;
  const forgone = isLastRound(accept.game)
    ? Math.max(0, race.cube.own - prices.of('free-drop'))
    : 0;
  return [
    ...choices.filter((choice) => choice !== accept),
    { ...accept, move, cost },
    { ...accept, cost: accept.cost + forgone },
  ];
}

/** The choice that a move commits its player to. Aiming commits to nothing until the first roll. */
export function choiceMade(
  { stage }: Game,
  choices: readonly Choice[],
  move: Move,
): Choice | undefined {
  const made: Move =
    move.kind === 'roll' && stage.kind === 'aim'
      ? {
          kind: 'aim',
          club: move.swing?.club ?? stage.club ?? undefined,
          direction: move.swing?.direction ?? stage.direction ?? undefined,
        }
      : move;
  return choices.find((choice) => isSame(choice.move, made));
}

function isSame(listed: Move, made: Move): boolean {
  if (listed.kind === 'aim' && made.kind === 'aim') {
    return listed.club === made.club && listed.direction === made.direction;
  }
  if (listed.kind === 'steer' && made.kind === 'steer') return listed.side === made.side;
  if (listed.kind === 'card' && made.kind === 'card') {
    // A typed play may come with options that its card has no use for.
    return (['card', 'target', 'direction', 'side'] as const).every(
      (option) => listed[option] === undefined || listed[option] === made[option],
    );
  }
  return listed.kind === made.kind;
}

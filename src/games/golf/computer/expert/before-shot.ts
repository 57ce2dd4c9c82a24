import { cheapest, itemAt } from '../../../../engine/lists.js';
import type { Thought } from '../../../../engine/thought.js';
import { afterPlay } from '../../rules/cards/plays.js';
import { DIRECTIONS } from '../../rules/course/hex.js';
import type { Play } from '../../rules/moves.js';
import { CLUBS } from '../../rules/shot/clubs.js';
import { canSwing, takeOff } from '../../rules/shot/flight.js';
import { type Aiming, activePlayer, type Game, lieOf } from '../../rules/state.js';
import { restingCost } from '../costs/landings.js';
import { type Advice, Plan } from '../costs/plan.js';
import { standing } from '../costs/race.js';
import type { Airborne, Choice } from './choice.js';
import { countsOn, rollOn } from './during-shot.js';

interface Option extends Choice {
  readonly airborne: Airborne;
}

export function* beforeShot(
  plan: Plan,
  game: Game,
  aim: Aiming,
  plays: readonly Play[],
): Thought<Advice> {
  const drop = plays.find(({ card }) => card === 'free-drop');
  if (drop) return { move: drop };

  const choices = yield* choicesBeforeShot(plan, game, plays);
  const { move, airborne } = cheapest(choices, ({ cost }) => cost);
  if (move.kind === 'card' || airborne === undefined) return { move };

  yield;
  const { club, flight } = airborne;
  if (aim.club === club && aim.direction === flight.heading)
    return rollOn(plan, game, club, flight);
  return { move, countsOn: () => countsOn(plan, game, club, flight) };
}

/** Every swing, and every play but a Free Drop. */
export function* choicesBeforeShot(
  plan: Plan,
  game: Game,
  plays: readonly Play[],
): Thought<Choice[]> {
  const options = yield* swings(plan, game);
  const without = cheapest(options, ({ cost }) => cost);
  const choices: Choice[] = options;
  for (const play of plays.filter(({ card }) => card !== 'free-drop')) {
    const then = yield* bestAfter(plan, game, play, without);
    choices.push({ ...then, move: play, cost: plan.appraisal.prices.of(play.card) + then.cost });
  }
  return choices;
}

/** From where the ball lies in `game`, with the hand that the plan was made for. */
function* swings(plan: Plan, game: Game): Thought<Option[]> {
  const { hole, stage } = game;
  if (stage.kind !== 'aim') throw new Error('The shot is already under way');
  const from = lieOf(activePlayer(game).ball);
  const options: Option[] = [];
  for (const club of CLUBS.filter((each) => canSwing(hole, from, each, stage.ignores))) {
    yield;
    for (const direction of DIRECTIONS) {
      const flight = takeOff(hole, from, direction, club, stage.ignores);
      const cost = plan.cost(club, flight);
      options.push({
        move: { kind: 'aim', club, direction },
        cost,
        game,
        airborne: { club, flight },
      });
    }
  }
  return options;
}

function* bestAfter(
  plan: Plan,
  game: Game,
  play: Play,
  without: Option,
): Thought<Omit<Choice, 'move'>> {
  const { appraisal } = plan;
  const after = afterPlay(game, play);
  const [was, is] = [activePlayer(game), activePlayer(after)];
  if (is.ball.arrived !== null) return { game: after, cost: restingCost(appraisal, after) };
  if (play.card === 'fore') {
    // There can be 24 ways to play it: too many to plan a shot after each.
    const outlook = (position: Game): number =>
      standing(appraisal.race, position, true) + appraisal.prices.cubes(activePlayer(position));
    return { ...without, game: after, cost: without.cost + outlook(after) - outlook(game) };
  }
  const undisturbed =
    appraisal.prices.cubes(is) === appraisal.prices.cubes(was) &&
    appraisal.race.rivals.every(
      (seat) => itemAt(after.players, seat).ball === itemAt(game.players, seat).ball,
    );
  if (!undisturbed) {
    const options = yield* swings(new Plan(appraisal.race, after), after);
    return cheapest(options, ({ cost }) => cost);
  }
  // A nudge that is spent now cannot also improve the next lie.
  const isNudge = appraisal.race.tactics.foreseesNudges && play.direction !== undefined;
  const options = swings(isNudge ? plan.without(play.card) : plan, after);
  return cheapest(yield* options, ({ cost }) => cost);
}

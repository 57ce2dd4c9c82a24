import { cheapest, itemAt } from '../../../../engine/lists.js';
import type { Thought } from '../../../../engine/thought.js';
import { afterPlay } from '../../rules/cards/plays.js';
import { DIRECTIONS } from '../../rules/course/hex.js';
import type { Play } from '../../rules/moves.js';
import { CLUBS, type Club } from '../../rules/shot/clubs.js';
import { canSwing, type Flight, takeOff } from '../../rules/shot/flight.js';
import { type Aiming, activePlayer, type Game, lieOf } from '../../rules/state.js';
import { restingCost } from '../costs/landings.js';
import { type Advice, Plan } from '../costs/plan.js';
import { standing } from '../costs/race.js';
import { countsOn, rollOn } from './during-shot.js';

interface Option {
  readonly club: Club;
  readonly flight: Flight;
  readonly cost: number;
}

export function* beforeShot(
  plan: Plan,
  game: Game,
  aim: Aiming,
  plays: readonly Play[],
): Thought<Advice> {
  const drop = plays.find(({ card }) => card === 'free-drop');
  if (drop) return { move: drop };

  const { club, flight, cost } = yield* bestSwing(plan, game, game);
  const options: { play?: Play; cost: number }[] = [{ cost }];
  for (const play of plays) {
    const price = plan.appraisal.prices.of(play.card);
    options.push({ play, cost: price + (yield* costAfter(plan, game, play, cost)) });
  }
  const { play } = cheapest(options, (option) => option.cost);
  if (play) return { move: play };

  yield;
  if (aim.club === club && aim.direction === flight.heading)
    return rollOn(plan, game, club, flight);
  const move = { kind: 'aim', club, direction: flight.heading } as const;
  return { move, countsOn: () => countsOn(plan, game, club, flight) };
}

/** From where the ball lies in `game`, with the hand that the player has in `holding`. */
function* bestSwing(plan: Plan, game: Game, holding: Game): Thought<Option> {
  const { hole, stage } = game;
  if (stage.kind !== 'aim') throw new Error('The shot is already under way');
  const from = lieOf(activePlayer(game).ball);
  const swings: Option[] = [];
  for (const club of CLUBS.filter((each) => canSwing(hole, from, each, stage.ignores))) {
    yield;
    for (const direction of DIRECTIONS) {
      const flight = takeOff(hole, from, direction, club, stage.ignores);
      swings.push({ club, flight, cost: plan.cost(club, flight, activePlayer(holding)) });
    }
  }
  return cheapest(swings, ({ cost }) => cost);
}

function* costAfter(plan: Plan, game: Game, play: Play, without: number): Thought<number> {
  const { appraisal } = plan;
  const after = afterPlay(game, play);
  const [was, is] = [activePlayer(game), activePlayer(after)];
  if (is.ball.arrived !== null) return restingCost(appraisal, after);
  if (play.card === 'fore') {
    // There can be 24 ways to play it: too many to plan a shot after each.
    const outlook = (position: Game): number =>
      standing(appraisal.race, position, true) + appraisal.prices.cubes(activePlayer(position));
    return without + outlook(after) - outlook(game);
  }
  const undisturbed =
    appraisal.prices.cubes(is) === appraisal.prices.cubes(was) &&
    appraisal.race.rivals.every(
      (seat) => itemAt(after.players, seat).ball === itemAt(game.players, seat).ball,
    );
  const swing = undisturbed
    ? bestSwing(plan, after, game)
    : bestSwing(new Plan(appraisal.race, after), after, after);
  return (yield* swing).cost;
}

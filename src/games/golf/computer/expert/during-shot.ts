import { cheapest } from '../../../../engine/lists.js';
import type { Thought } from '../../../../engine/thought.js';
import { afterPlay, legalPlays, worksLike } from '../../rules/cards/plays.js';
import { SIDES, type Side } from '../../rules/course/hex.js';
import type { Move, Play } from '../../rules/moves.js';
import type { Club } from '../../rules/shot/clubs.js';
import type { Flight } from '../../rules/shot/flight.js';
import { hasEnded, openRoll, replacingLastRoll, trace } from '../../rules/shot/shot.js';
import { shouldHover } from '../../rules/shot/waiting.js';
import { activePlayer, type Game, type Player, type Shot } from '../../rules/state.js';
import { restingCost } from '../costs/landings.js';
import type { Advice, Plan } from '../costs/plan.js';
import type { Choice } from './choice.js';

/** People are watching: a gain smaller than this is not worth rolling one die at a time. */
const WORTH_THE_WAIT = 0.04;

export function* duringShot(
  plan: Plan,
  game: Game,
  shot: Shot,
  plays: readonly Play[],
): Thought<Advice> {
  const { move } = cheapest(yield* choicesDuringShot(plan, game, shot, plays), ({ cost }) => cost);
  if (move.kind === 'card') return { move };
  // Last, since a Free Drop may accept the shot.
  const drop = plays.find(({ card }) => card === 'free-drop');
  if (drop) return { move: drop };
  yield;
  return move.kind === 'roll' ? rollOn(plan, game, shot.club, trace(game, shot).flight) : { move };
}

/** Every way to go on, and every play but a Free Drop. */
export function* choicesDuringShot(
  plan: Plan,
  game: Game,
  shot: Shot,
  plays: readonly Play[],
): Thought<Choice[]> {
  const { status } = trace(game, shot);
  const choices: Choice[] = [];
  yield;
  if (status === 'curve') {
    choices.push(...SIDES.map((side) => steering(plan, game, shot, side)));
  } else {
    const move: Move = status === 'flight' ? { kind: 'roll', all: true } : { kind: 'accept' };
    choices.push({ move, ...asItIs(plan, game) });
  }
  for (const play of plays.filter(({ card }) => card !== 'free-drop')) {
    yield;
    choices.push(playing(plan, game, play));
  }
  return choices;
}

export function rollOn(plan: Plan, game: Game, club: Club, flight: Flight): Advice {
  const gain = plan.cost(club, flight, activePlayer(game), false) - plan.cost(club, flight);
  if (gain < WORTH_THE_WAIT) return { move: { kind: 'roll', all: true } };
  return { move: { kind: 'roll', all: false }, countsOn: () => countsOn(plan, game, club, flight) };
}

/** The card or power that, held alone, would do most for this flight, if that is much. */
export function countsOn(
  plan: Plan,
  game: Game,
  club: Club,
  flight: Flight,
): Play['card'] | undefined {
  const player = activePlayer(game);
  const bare: Player = { ...player, cards: [], powerUsed: true };
  const alone = (card?: Play['card']): number => {
    if (card === undefined) return plan.cost(club, flight, bare) - WORTH_THE_WAIT;
    const holding = card === 'power' ? { powerUsed: player.powerUsed } : { cards: [card] };
    return plan.cost(club, flight, { ...bare, ...holding });
  };
  return cheapest(
    [undefined, 'power' as const, ...new Set(player.cards)].map((card) => ({ card })),
    ({ card }) => alone(card),
  ).card;
}

/** If nothing more is played before the next roll. */
function asItIs(plan: Plan, game: Game): Omit<Choice, 'move'> {
  const shot = shotOf(game);
  const soFar = trace(game, shot);
  if (hasEnded(soFar)) return { game: soFar.game, cost: restingCost(plan.appraisal, soFar.game) };
  const airborne = { club: shot.club, flight: soFar.flight };
  return { game, airborne, cost: plan.cost(shot.club, soFar.flight, activePlayer(game)) };
}

function playing(plan: Plan, game: Game, play: Play): Choice {
  const after = afterPlay(game, play);
  // A ball that a card has brought down can still be spun.
  const spins = legalPlays(after).filter(({ card }) => card === 'backspin' || card === 'topspin');
  const then = bestOf(plan, after, spins);
  return { ...then, move: play, cost: plan.appraisal.prices.of(play.card) + then.cost };
}

function steering(plan: Plan, game: Game, shot: Shot, side: Side): Choice {
  const curve = openRoll(shot);
  if (curve === undefined) throw new Error('There is no curve to steer');
  const after = { ...game, stage: replacingLastRoll(shot, { ...curve, side }) };
  const { golfer } = activePlayer(game);
  const soFar = trace(after, after.stage);
  // Let it fly goes on after the steer, and stops only over the green.
  const pauses = !hasEnded(soFar) && (!shot.letFly || shouldHover(after, soFar.flight.at));
  const plays = (pauses ? legalPlays(after) : []).filter(({ card }) => {
    const like = worksLike(golfer, card);
    return like === 'dead-stop' || like === 'gust';
  });
  return { ...bestOf(plan, after, plays), move: { kind: 'steer', side } };
}

function bestOf(plan: Plan, game: Game, plays: readonly Play[]): Omit<Choice, 'move'> {
  const ways = [asItIs(plan, game), ...plays.map((play) => playing(plan, game, play))];
  return cheapest(ways, ({ cost }) => cost);
}

function shotOf({ stage }: Game): Shot {
  if (stage.kind !== 'shot') throw new Error('No shot is under way');
  return stage;
}

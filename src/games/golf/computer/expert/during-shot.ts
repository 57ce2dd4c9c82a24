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

/** People are watching: a gain smaller than this is not worth rolling one die at a time. */
const WORTH_THE_WAIT = 0.04;

export function* duringShot(
  plan: Plan,
  game: Game,
  shot: Shot,
  plays: readonly Play[],
): Thought<Advice> {
  const { status, flight } = trace(game, shot);
  const options: { move: Move; cost: number }[] = [];
  yield;
  if (status === 'curve') {
    for (const side of SIDES) {
      options.push({ move: { kind: 'steer', side }, cost: costOfSteering(plan, game, shot, side) });
    }
  } else {
    const move: Move = status === 'flight' ? { kind: 'roll', all: true } : { kind: 'accept' };
    options.push({ move, cost: costAsItIs(plan, game) });
  }
  for (const play of plays.filter(({ card }) => card !== 'free-drop')) {
    yield;
    options.push({ move: play, cost: costOfPlaying(plan, game, play) });
  }

  const { move } = cheapest(options, ({ cost }) => cost);
  if (move.kind === 'card') return { move };
  // Last, since a Free Drop may accept the shot.
  const drop = plays.find(({ card }) => card === 'free-drop');
  if (drop) return { move: drop };
  yield;
  return move.kind === 'roll' ? rollOn(plan, game, shot.club, flight) : { move };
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
function costAsItIs(plan: Plan, game: Game): number {
  const shot = shotOf(game);
  const soFar = trace(game, shot);
  if (hasEnded(soFar)) return restingCost(plan.appraisal, soFar.game);
  return plan.cost(shot.club, soFar.flight, activePlayer(game));
}

function costOfPlaying(plan: Plan, game: Game, play: Play): number {
  const after = afterPlay(game, play);
  // A ball that a card has brought down can still be spun.
  const spins = legalPlays(after).filter(({ card }) => card === 'backspin' || card === 'topspin');
  return (
    plan.appraisal.prices.of(play.card) +
    Math.min(costAsItIs(plan, after), ...spins.map((spin) => costOfPlaying(plan, after, spin)))
  );
}

function costOfSteering(plan: Plan, game: Game, shot: Shot, side: Side): number {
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
  return Math.min(
    costAsItIs(plan, after),
    ...plays.map((play) => costOfPlaying(plan, after, play)),
  );
}

function shotOf({ stage }: Game): Shot {
  if (stage.kind !== 'shot') throw new Error('No shot is under way');
  return stage;
}

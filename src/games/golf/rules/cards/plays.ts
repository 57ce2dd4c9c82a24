import { accept, type Ruling, refuse } from '../../../../engine/ruling.js';
import { DIRECTIONS, distance, SIDES } from '../course/hex.js';
import type { Play, Refusal } from '../moves.js';
import type { Player } from '../state.js';
import { activePlayer, type Game, greenOf, lieOf, withPlayer } from '../state.js';
import { CARDS, type Card, type Golfer } from './cards.js';
import { CARD_EFFECTS, declineFairwayRoll } from './effects.js';

/** The powers that work like a card, once a hole. */
const POWER_CARDS: Partial<Record<Golfer, Card>> = {
  walker: 'foot-wedge',
  shaper: 'gust',
  perfectionist: 'mulligan',
};

/** From version 3, the Walker must be at least this far from the green. */
export const WALKING_DISTANCE = 6;

/** Spends the active player's card or power. It rolls no die and ends no turn. */
export function playCard(game: Game, asked: Play): Ruling<Game, Refusal> {
  const { golfer, powerUsed, cards } = activePlayer(game);
  const { card } = asked;
  const like = worksLike(golfer, card);
  const play = withoutIdleOptions(asked, like);
  if (like === undefined) {
    if (golfer !== 'greenkeeper') return refuse({ reason: 'powerIsPassive' });
    return declineFairwayRoll(game, play);
  }
  if (card === 'power' && powerUsed) return refuse({ reason: 'powerUsed' });
  if (card !== 'power' && !cards.includes(card)) return refuse({ reason: 'cardNotHeld', card });

  if (card === 'power' && isBarredOnTee(activePlayer(game), game.rulesVersion))
    return refuse({ reason: 'notOnTee' });
  if (card === 'power' && golfer === 'walker' && isTooNearToWalk(game))
    return refuse({ reason: 'tooNearToWalk' });
  const ruling = CARD_EFFECTS[like](game, play);
  if (!ruling.ok) return ruling;
  if (card === 'power') return accept(withPlayer(ruling.value, game.active, { powerUsed: true }));
  return accept({
    ...withPlayer(ruling.value, game.active, { cards: cards.toSpliced(cards.indexOf(card), 1) }),
    discards: [...game.discards, card],
  });
}

/** For a play known to be legal. */
export function afterPlay(game: Game, play: Play): Game {
  const ruling = playCard(game, play);
  if (!ruling.ok) throw new Error(`Refused: ${JSON.stringify([play, ruling.refusal])}`);
  return ruling.value;
}

export function legalPlays(game: Game): Play[] {
  const { cards } = activePlayer(game);
  return [...CARDS.filter((card) => cards.includes(card)), 'power' as const]
    .flatMap((card) => waysToPlay(game, card))
    .filter((play) => playCard(game, play).ok);
}

export function worksLike(golfer: Golfer, card: Play['card']): Card | undefined {
  return card === 'power' ? POWER_CARDS[golfer] : card;
}

/** From version 3, the Walker and the Shaper tee off like anyone else. */
export function isBarredOnTee({ golfer, ball }: Player, rulesVersion: number): boolean {
  return rulesVersion >= 3 && ball.at === null && (golfer === 'walker' || golfer === 'shaper');
}

function isTooNearToWalk(game: Game): boolean {
  if (game.rulesVersion < 3 || game.stage.kind !== 'aim') return false;
  return distance(lieOf(activePlayer(game).ball), greenOf(game)) < WALKING_DISTANCE;
}

function waysToPlay(game: Game, card: Play['card']): Play[] {
  const kind = 'card';
  switch (worksLike(activePlayer(game).golfer, card)) {
    case 'foot-wedge':
      return DIRECTIONS.map((direction) => ({ kind, card, direction }));
    case 'fore':
      return game.players.flatMap((_, target) =>
        DIRECTIONS.map((direction) => ({ kind, card, target, direction })),
      );
    case 'gust':
      return SIDES.map((side) => ({ kind, card, side }));
    default:
      return [{ kind, card }];
  }
}

// One command plays every card, so any of them may come with any option.
function withoutIdleOptions({ kind, card, target, direction, side }: Play, like?: Card): Play {
  if (like === 'foot-wedge') return { kind, card, direction };
  if (like === 'fore') return { kind, card, target, direction };
  return like === 'gust' ? { kind, card, side } : { kind, card };
}

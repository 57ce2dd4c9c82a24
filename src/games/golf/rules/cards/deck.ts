import type { Dice } from '../../../../engine/dice.js';
import type { Seat } from '../../../../engine/engine.js';
import { itemAt, range } from '../../../../engine/lists.js';
import type { Terrain } from '../course/hole.js';
import { terrainAt } from '../course/hole.js';
import { diceFor } from '../luck.js';
import type { Play } from '../moves.js';
import { activePlayer, type Game, seatsFrom, withPlayer } from '../state.js';
import { CARDS, type Card, type Golfer } from './cards.js';

const COPIES = 3;
const FIRST_HAND = 3;
/** How version 2 evened out the golfers. */
const HEAD_STARTS: Partial<Record<Golfer, number>> = {
  walker: -1,
  ranger: 1,
  beachcomber: 2,
  greenkeeper: 2,
};

/** From version 3, these golfers draw cards when a shot of theirs ends here, once a hole. */
const FINDS: Partial<Record<Golfer, { readonly on: readonly Terrain[]; readonly cards: number }>> =
  {
    ranger: { on: ['trees'], cards: 1 },
    beachcomber: { on: ['sand', 'water'], cards: 2 },
    greenkeeper: { on: ['fairway'], cards: 1 },
  };

export const FULL_DECK: readonly Card[] = CARDS.flatMap((card) => range(COPIES).map(() => card));

/** How many extra cards the golfer starts the game with; below zero, how many fewer. */
export function headStart(golfer: Golfer, rulesVersion: number): number {
  return rulesVersion === 2 ? (HEAD_STARTS[golfer] ?? 0) : 0;
}

/** Whether playing this card also draws a new one. */
export function isReplaced(card: Play['card'], rulesVersion: number): boolean {
  return card === 'rake' && rulesVersion >= 2;
}

/** Deals the cards for the hole that is about to start. */
export function deal(game: Game, dice: Dice): Game {
  const draws = seatsFrom(game, game.designer).flatMap((seat) => {
    return range(cardsDue(game, seat)).map(() => seat);
  });
  return draws.reduce((dealt, seat) => draw(dealt, seat, dice), game);
}

function cardsDue({ players, holeNumber, rulesVersion }: Game, seat: Seat): number {
  const { golfer, left } = itemAt(players, seat);
  if (left) return 0;
  const isPro = golfer === 'club-pro';
  if (holeNumber === 1)
    return FIRST_HAND + headStart(golfer, rulesVersion) + Number(isPro && rulesVersion < 3);
  return 1 + Number(isPro);
}

/** How many cards the shot that has just ended finds its player. */
export function cardsFound(game: Game): number {
  const { golfer, powerUsed, ball } = activePlayer(game);
  const find = FINDS[golfer];
  if (game.rulesVersion < 3 || !find || powerUsed || ball.at === null) return 0;
  const ground = terrainAt(game.hole, ball.at);
  return find.on.some((terrain) => terrain === ground) ? find.cards : 0;
}

export function draw(game: Game, seat: Seat, dice: Dice): Game {
  const [deck, discards] = game.deck.length > 0 ? [game.deck, game.discards] : [game.discards, []];
  if (deck.length === 0) return game;
  const index = diceFor(game, dice, 'card', deck.length).pick(deck.length);
  const cards = [...itemAt(game.players, seat).cards, itemAt(deck, index)];
  return { ...withPlayer(game, seat, { cards }), deck: deck.toSpliced(index, 1), discards };
}

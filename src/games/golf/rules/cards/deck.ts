import type { Dice } from '../../../../engine/dice.js';
import type { Seat } from '../../../../engine/engine.js';
import { itemAt, range } from '../../../../engine/lists.js';
import type { Play } from '../moves.js';
import { type Game, seatsFrom, withPlayer } from '../state.js';
import { CARDS, type Card, type Golfer } from './cards.js';

const COPIES = 3;
const FIRST_HAND = 3;
/** Evens out the golfers whose powers measure too weak or too strong. */
const HEAD_STARTS: Partial<Record<Golfer, number>> = {
  walker: -1,
  ranger: 1,
  beachcomber: 2,
  greenkeeper: 2,
};

export const FULL_DECK: readonly Card[] = CARDS.flatMap((card) => range(COPIES).map(() => card));

/** How many extra cards the golfer starts the game with; below zero, how many fewer. */
export function headStart(golfer: Golfer, rulesVersion: number): number {
  return rulesVersion < 2 ? 0 : (HEAD_STARTS[golfer] ?? 0);
}

/** Whether playing this card also draws a new one. */
export function isReplaced(card: Play['card'], rulesVersion: number): boolean {
  return card === 'rake' && rulesVersion >= 2;
}

/** Deals the cards for the hole that is about to start. */
export function deal(game: Game, dice: Dice): Game {
  const draws = seatsFrom(game, game.designer).flatMap((seat) => {
    const { golfer, left } = itemAt(game.players, seat);
    const first = FIRST_HAND + headStart(golfer, game.rulesVersion);
    const count = (game.holeNumber === 1 ? first : 1) + (golfer === 'club-pro' ? 1 : 0);
    return left ? [] : range(count).map(() => seat);
  });
  return draws.reduce((dealt, seat) => draw(dealt, seat, dice), game);
}

export function draw(game: Game, seat: Seat, dice: Dice): Game {
  const [deck, discards] = game.deck.length > 0 ? [game.deck, game.discards] : [game.discards, []];
  if (deck.length === 0) return game;
  const index = dice.pick(deck.length);
  const cards = [...itemAt(game.players, seat).cards, itemAt(deck, index)];
  return { ...withPlayer(game, seat, { cards }), deck: deck.toSpliced(index, 1), discards };
}

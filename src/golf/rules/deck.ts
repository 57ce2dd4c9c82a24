import type { Dice } from '../../game/dice.js';
import type { Seat } from '../../game/engine.js';
import { itemAt, range } from '../../game/lists.js';
import { CARDS, type Card } from './cards.js';
import { type Game, seatsFrom, withPlayer } from './state.js';

const COPIES = 3;
const FIRST_HAND = 3;

export const FULL_DECK: readonly Card[] = CARDS.flatMap((card) => range(COPIES).map(() => card));

/** Deals the cards for the hole that is about to start. */
export function deal(game: Game, dice: Dice): Game {
  const draws = seatsFrom(game, game.designer).flatMap((seat) => {
    const { golfer, left } = itemAt(game.players, seat);
    const count = (game.holeNumber === 1 ? FIRST_HAND : 1) + (golfer === 'club-pro' ? 1 : 0);
    return left ? [] : range(count).map(() => seat);
  });
  return draws.reduce((dealt, seat) => draw(dealt, seat, dice), game);
}

function draw(game: Game, seat: Seat, dice: Dice): Game {
  const [deck, discards] = game.deck.length > 0 ? [game.deck, game.discards] : [game.discards, []];
  if (deck.length === 0) return game;
  const index = dice.pick(deck.length);
  const cards = [...itemAt(game.players, seat).cards, itemAt(deck, index)];
  return { ...withPlayer(game, seat, { cards }), deck: deck.toSpliced(index, 1), discards };
}

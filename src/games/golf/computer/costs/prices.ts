import { sum } from '../../../../engine/lists.js';
import { CARDS, type Card } from '../../rules/cards/cards.js';
import { isReplaced } from '../../rules/cards/deck.js';
import { isBarredOnTee, worksLike } from '../../rules/cards/plays.js';
import type { Play } from '../../rules/moves.js';
import { pardons } from '../../rules/shot/ground.js';
import { activePlayer, type Game, type Player } from '../../rules/state.js';
import { type Race, turnsLeft } from './race.js';

/** What a play must gain, in points, to be better spent now than kept. */
export interface Prices {
  of(card: Play['card']): number;
  /** Of the cheapest way that this player has to do what the card does; infinite with none. */
  like(player: Player, card: Card): number;
  /** What the cubes of a player will come to, with one more if it has a `cause`. */
  cubes(player: Player, cause?: 'water' | 'out'): number;
}

/** About what each gains at a good moment, given a long game in which to wait for one. */
const WORTH: Readonly<Record<Card, number>> = {
  'foot-wedge': 0.6,
  rake: 0.08,
  chainsaw: 0.1,
  fore: 0.6,
  mulligan: 0.8,
  'full-send': 0.5,
  gust: 0.5,
  'second-wind': 0.35,
  'dead-stop': 0.6,
  backspin: 0.6,
  topspin: 0.6,
  'free-drop': 0.7,
};
const UNSEEN_CARD = sum(Object.values(WORTH)) / CARDS.length;
const TURNS_PER_HOLE = 3.5;
/** With this many turns to come, a card is at half its worth. */
const PATIENCE = 3;
/** Nothing is played for show, even on the last turn. */
const LEAST = 0.02;

export function pricesOf(race: Race, game: Game): Prices {
  const { golfer } = activePlayer(game);
  const onHole = turnsLeft(race, game);
  const inGame = onHole + TURNS_PER_HOLE * (game.holes - game.holeNumber);
  const price = (card: Card, turns: number): number => {
    const worth = WORTH[card] - (isReplaced(card, game.rulesVersion) ? UNSEEN_CARD : 0);
    return LEAST + (worth * turns) / (turns + PATIENCE);
  };
  // The Diplomat's pardon is a Free Drop that lasts for one hole.
  const power = worksLike(golfer, 'power');
  const of = (card: Play['card']): number =>
    card === 'power' ? price(power ?? 'free-drop', onHole) : price(card, inGame);

  return {
    of: (card) => (card === 'power' && power === undefined ? 0 : of(card)),
    like(player, card) {
      const { cards, powerUsed } = player;
      if (card === power && !powerUsed && !isBarredOnTee(player, game.rulesVersion))
        return of('power');
      return cards.includes(card) ? of(card) : Number.POSITIVE_INFINITY;
    },
    cubes({ ball, cards, powerUsed }, cause) {
      const more = Number(cause !== undefined);
      const pardoned = powerUsed
        ? golfer === 'diplomat'
        : cause && pardons(golfer, cause, game.rulesVersion);
      const cubes = ball.cubes + (pardoned && !powerUsed ? more - 1 : more);
      const drops = Math.min(Math.max(0, cubes), cards.filter((c) => c === 'free-drop').length);
      return cubes - drops * (1 - of('free-drop')) + (pardoned ? of('power') : 0);
    },
  };
}

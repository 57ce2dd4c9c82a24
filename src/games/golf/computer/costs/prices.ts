import { sum } from '../../../../engine/lists.js';
import { CARDS, type Card } from '../../rules/cards/cards.js';
import { cardsFound, isReplaced } from '../../rules/cards/deck.js';
import { isBarredOnTee, worksLike } from '../../rules/cards/plays.js';
import type { Play } from '../../rules/moves.js';
import { pardons } from '../../rules/shot/ground.js';
import { activePlayer, type Game, type Player } from '../../rules/state.js';
import { type Race, turnsLeft } from './race.js';
import { TURNS_PER_HOLE, worthKept } from './tactics.js';

/** What a play must gain, in points, to be better spent now than kept. */
export interface Prices {
  of(card: Play['card']): number;
  /** Of the cheapest way that this player has to do what the card does; infinite with none. */
  like(player: Player, card: Card): number;
  /** What the cubes of a player will come to, with one more if it has a `cause`. */
  cubes(player: Player, cause?: 'water' | 'out'): number;
  /** What the player gains by the cards that a shot ending like this finds. */
  finds(ended: Game): number;
}

/** Nothing is played for show, even on the last turn. */
const LEAST = 0.02;

export function pricesOf(race: Race, game: Game): Prices {
  const { golfer } = activePlayer(game);
  const onHole = turnsLeft(race, game);
  const inGame = onHole + TURNS_PER_HOLE * (game.holes - game.holeNumber);
  const { tactics } = race;
  const unseen = (turns: number): number =>
    sum(CARDS.map((card) => worthKept(tactics, card, turns))) / CARDS.length;
  const price = (card: Card, turns: number): number => {
    // What a nudge would do on the next turn is already in the cost of each lie.
    const unforeseen = card === 'foot-wedge' && tactics.foreseesNudges ? turns - 1 : turns;
    const drawn = isReplaced(card, game.rulesVersion) ? unseen(turns) : 0;
    return LEAST + worthKept(tactics, card, Math.max(0, unforeseen)) - drawn;
  };
  const found = tactics.finds * unseen(inGame);
  // The Diplomat's pardon is a Free Drop that lasts for one hole.
  const power = worksLike(golfer, 'power');
  // From version 3 the Walker has to walk early, before the green is near.
  const walksEarly = golfer === 'walker' && tactics.foreseesNudges && game.rulesVersion >= 3;
  const forPower = walksEarly ? 0 : onHole;
  const of = (card: Play['card']): number =>
    card === 'power' ? price(power ?? 'free-drop', forPower) : price(card, inGame);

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
      const { own } = race.cube;
      const saved = Math.max(0, own - of('free-drop'));
      return own * cubes - drops * saved + (pardoned ? Math.min(own, of('power')) : 0);
    },
    finds: (ended) => found * cardsFound(ended),
  };
}

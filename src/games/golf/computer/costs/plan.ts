import { cached } from '../../../../engine/cache.js';
import type { Card } from '../../rules/cards/cards.js';
import type { Move, Play } from '../../rules/moves.js';
import type { Club } from '../../rules/shot/clubs.js';
import type { Flight } from '../../rules/shot/flight.js';
import { activePlayer, type Game, type Player, withPlayer } from '../../rules/state.js';
import { CardFlights, type Kit } from './card-flights.js';
import type { Flights } from './flights.js';
import { trackAt } from './grid.js';
import type { Appraisal, Spin } from './landings.js';
import { pricesOf } from './prices.js';
import type { Race } from './race.js';
import { Tables } from './tables.js';

const SPINS: readonly Spin[] = ['backspin', 'topspin'];
/** These need the game to wait at the end of a shot. */
const AT_THE_END: readonly Card[] = [...SPINS, 'mulligan', 'full-send', 'second-wind'];

/** The costs of a shot among the balls as they lie, for a player who holds cards. */
export class Plan {
  readonly appraisal: Appraisal;
  readonly #tables: Tables;
  readonly #hands = new Map<Player, { kit: Kit; clubs: Map<string, CardFlights> }>();
  readonly #poorer = new Map<Play['card'], Plan>();

  constructor(
    race: Race,
    private readonly game: Game,
  ) {
    this.appraisal = { race, prices: pricesOf(race, game) };
    this.#tables = Tables.of(this.appraisal, game);
  }

  /** Of rolling on from here, for a player with these cards. */
  cost(club: Club, flight: Flight, player = activePlayer(this.game), watchful = true): number {
    const { at, heading, toBeat, inSand, ignoresTriangles } = flight;
    const { kit, clubs } = cached(this.#hands, player, () => ({
      kit: this.#kitOf(player),
      clubs: new Map<string, CardFlights>(),
    }));
    const flights = cached(
      clubs,
      `${club}${ignoresTriangles}${watchful}`,
      () => new CardFlights(this.#tables.flights(club, ignoresTriangles), kit, watchful),
    );
    return flights.cost(trackAt(this.appraisal.race.grid, at, heading), toBeat ?? 0, inSand);
  }

  /** The same, once a card or the power has been spent. */
  without(card: Play['card']): Plan {
    return cached(this.#poorer, card, () => {
      const { game } = this;
      const { cards } = activePlayer(game);
      const spent =
        card === 'power' ? { powerUsed: true } : { cards: cards.toSpliced(cards.indexOf(card), 1) };
      return new Plan(this.appraisal.race, withPlayer(game, game.active, spent));
    });
  }

  /** For a player with no cards. */
  flights(club: Club, ignoresTriangles: boolean): Flights {
    return this.#tables.flights(club, ignoresTriangles);
  }

  #kitOf(player: Player): Kit {
    const priceOf = (card: Card): number =>
      player.waiting || !AT_THE_END.includes(card)
        ? this.appraisal.prices.like(player, card)
        : Number.POSITIVE_INFINITY;
    const landings = this.#tables.landings();
    const spun = landings.slice();
    for (const spin of SPINS.filter((card) => Number.isFinite(priceOf(card)))) {
      const [price, costs] = [priceOf(spin), this.#tables.landings(spin)];
      for (let track = 0; track < spun.length; track++) {
        spun[track] = Math.min(spun[track] as number, price + (costs[track] as number));
      }
    }
    return {
      mulligan: priceOf('mulligan'),
      fullSend: priceOf('full-send'),
      secondWind: priceOf('second-wind'),
      gust: priceOf('gust'),
      deadStop: priceOf('dead-stop'),
      landings,
      spun,
    };
  }
}

/** The expert's move, and what a hint needs to explain it. */
export interface Advice {
  readonly move: Move;
  /** Finds the card or power that the move is chosen to make use of, if there is one. */
  readonly countsOn?: () => Play['card'] | undefined;
}

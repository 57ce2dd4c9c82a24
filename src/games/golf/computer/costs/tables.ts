import { LRUCache } from 'lru-cache';
import { cached, MEGABYTE } from '../../../../engine/cache.js';
import { sum } from '../../../../engine/lists.js';
import { CLUBS, type Club } from '../../rules/shot/clubs.js';
import { activePlayer, type Game } from '../../rules/state.js';
import { dieOf } from './die.js';
import { type Flights, newFlights, settle } from './flights.js';
import { type Appraisal, landingsOf, type Spin } from './landings.js';

const SWEEPS = 2;

// A turn is several moves, which all need the same tables.
const recent = new LRUCache<string, Tables>({
  maxSize: 8 * MEGABYTE,
  sizeCalculation: (tables) => tables.mostBytes,
});

/** The costs of a shot without cards among the balls as they lie, worked out as they are needed. */
export class Tables {
  readonly #landingsWith: (spin?: Spin) => Float64Array;
  readonly #landings = new Map<Spin | 'plain', Float64Array>();
  readonly #flights = new Map<string, Flights>();

  private constructor(
    private readonly appraisal: Appraisal,
    private readonly game: Game,
  ) {
    this.#landingsWith = landingsOf(appraisal, game);
  }

  static of(appraisal: Appraisal, game: Game): Tables {
    const { rulesVersion, holes, holeNumber, round, hole, designer, active } = game;
    const { tactics, cardsHeld, cube } = appraisal.race;
    const key = JSON.stringify([
      [tactics.name, cardsHeld, cube],
      [rulesVersion, holes - holeNumber, round, hole, designer, active, activePlayer(game).cards],
      game.players.map(({ golfer, powerUsed, left, ball: { at, arrived, cubes } }) => [
        golfer,
        powerUsed,
        left,
        at,
        arrived,
        cubes,
      ]),
    ]);
    return cached(recent, key, () => new Tables(appraisal, game));
  }

  /** Each club with triangles and without, and as much again for what they refer to. */
  get mostBytes(): number {
    const levels = sum(CLUBS.map((club) => dieOf(club, this.game.rulesVersion).levels));
    return 3 * levels * 8 * this.appraisal.race.grid.ahead.length;
  }

  landings(spin?: Spin): Float64Array {
    return cached(this.#landings, spin ?? 'plain', () => this.#landingsWith(spin));
  }

  flights(club: Club, ignoresTriangles: boolean): Flights {
    const die = dieOf(club, this.game.rulesVersion);
    const ignores = ignoresTriangles && die.wooded.caught > 0;
    return cached(this.#flights, `${club}${ignores}`, () => {
      const flights = newFlights(this.appraisal.race.grid, die, ignores);
      settle(flights, this.landings(), SWEEPS);
      return flights;
    });
  }
}

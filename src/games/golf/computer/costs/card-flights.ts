import { costFromSand, type Flights, flightCost, least } from './flights.js';
import { lieUnder, onward, turn } from './grid.js';

/** The price of each thing that the player can do to a shot, infinite if they cannot. */
export interface Kit {
  readonly mulligan: number;
  readonly fullSend: number;
  readonly secondWind: number;
  readonly gust: number;
  readonly deadStop: number;
  /** By track, with no card. */
  readonly landings: Float64Array;
  /** By track, with a spin wherever one is worth its price. */
  readonly spun: Float64Array;
}

/**
 * What it costs to roll on for a player who may yet play one card. A `watchful` player rolls one
 * die at a time; the other lets it fly, and can play only where the game stops for them.
 *
 * Cards are foreseen as far as the first turn: following every curve takes twenty times as long,
 * and the player thinks again at each.
 */
export class CardFlights {
  readonly #known = new Map<number, number[]>();

  constructor(
    private readonly flights: Flights,
    private readonly kit: Kit,
    private readonly watchful: boolean,
  ) {}

  cost(track: number, toBeat: number, inSand: boolean): number {
    return (inSand ? this.#roll(track, true) : this.#rolling(track))[toBeat] as number;
  }

  /** Like all the lists here, by the number to beat. */
  #rolling(track: number): number[] {
    const costs = this.#known.get(track) ?? this.#roll(track, false);
    this.#known.set(track, costs);
    return costs;
  }

  #roll(track: number, inSand: boolean): number[] {
    const { flights, kit } = this;
    const { grid, die } = flights;
    const stride = inSand ? 0 : 1;
    const next = onward(grid, track, stride);
    const flown = this.#aloft(next);
    const stops = this.watchful || next >= grid.out;
    const wooded = !flights.ignoresTriangles && grid.terrain[lieUnder(track)] === 'trees';
    const { numbers, dots, carry, curve, caught } = wooded ? die.wooded : die.open;
    const failed = kit.spun[next] as number;

    const costs: number[] = [];
    for (let toBeat = 0; toBeat < die.levels; toBeat++) {
      const reroll =
        kit.mulligan +
        (inSand ? costFromSand(flights, kit.landings, track) : flightCost(flights, track, toBeat));
      const straight = flown[toBeat] as number;
      let cost = caught * least(reroll, kit.spun[track] as number);
      cost += carry * (stops ? least(reroll, straight) : straight);
      if (curve > 0)
        cost += curve * least(reroll, least(straight, this.#turned(track, stride, toBeat)));
      for (let value = 1, far = next; value < Math.max(dots.length, numbers.length); value++) {
        if (value < dots.length)
          cost += (dots[value] as number) * least(reroll, kit.spun[far] as number);
        if (value < numbers.length) {
          const changed = least(reroll, kit.fullSend + (kit.landings[far] as number));
          const revived = kit.secondWind + flightCost(flights, next, value);
          const kept = value > toBeat ? (flown[value] as number) : least(failed, revived);
          cost +=
            (numbers[value] as number) * (stops || value <= toBeat ? least(changed, kept) : kept);
        }
        far = onward(grid, far, stride);
      }
      costs.push(cost);
    }
    return costs;
  }

  #turned(track: number, stride: number, toBeat: number): number {
    const { flights } = this;
    const left = stride ? (flights.grid.aheadLeft[track] as number) : turn(track, 1);
    const right = stride ? (flights.grid.aheadRight[track] as number) : turn(track, -1);
    return least(
      least(flightCost(flights, left, toBeat), flightCost(flights, right, toBeat)),
      least(this.#stopped(left), this.#stopped(right)),
    );
  }

  /** For a ball that a roll has just brought here, still flying. */
  #aloft(track: number): number[] {
    const { flights, kit } = this;
    if (track >= flights.grid.out) return Array(flights.die.levels).fill(kit.landings[track]);
    const stopped = this.#stopped(track);
    const gust = this.watchful ? kit.gust : Number.POSITIVE_INFINITY;
    const [left, right] = [turn(track, 1), turn(track, -1)];
    return this.#rolling(track).map((cost, toBeat) => {
      const blown = least(flightCost(flights, left, toBeat), flightCost(flights, right, toBeat));
      return least(cost, least(stopped, gust + blown));
    });
  }

  #stopped(track: number): number {
    const possible = this.watchful || this.flights.grid.terrain[lieUnder(track)] === 'green';
    return possible ? this.kit.deadStop + (this.kit.landings[track] as number) : Infinity;
  }
}

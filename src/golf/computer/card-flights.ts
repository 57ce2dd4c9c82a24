import type { Face } from '../rules/clubs.js';
import { costFromSand, type Flights, flightCost } from './flights.js';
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
    const costs = flown.map(() => 0);

    for (const { face, chance } of die.faces) {
      const far = 'value' in face ? onward(grid, track, stride * face.value) : next;
      const kind: Face['kind'] | 'caught' = wooded && face.triangle ? 'caught' : face.kind;
      const value = face.kind === 'number' ? face.value : 0;
      const sent = kit.fullSend + (kit.landings[far] as number);
      for (let toBeat = 0; toBeat < die.levels; toBeat++) {
        let cost = flown[toBeat] as number;
        let mayReroll = true;
        if (kind === 'caught') cost = kit.spun[track] as number;
        else if (kind === 'dots') cost = kit.spun[far] as number;
        else if (kind === 'curve') cost = Math.min(cost, this.#turned(track, stride, toBeat));
        else if (kind === 'carry') mayReroll = stops;
        else if (value > toBeat) {
          cost = stops ? Math.min(sent, flown[value] as number) : (flown[value] as number);
          mayReroll = stops;
        } else {
          const revived = kit.secondWind + flightCost(flights, next, value);
          cost = Math.min(sent, revived, kit.spun[next] as number);
        }
        const again = inSand
          ? costFromSand(flights, kit.landings, track)
          : flightCost(flights, track, toBeat);
        if (mayReroll) cost = Math.min(cost, kit.mulligan + again);
        costs[toBeat] = (costs[toBeat] as number) + chance * cost;
      }
    }
    return costs;
  }

  #turned(track: number, stride: number, toBeat: number): number {
    const left = onward(this.flights.grid, turn(track, 1), stride);
    const right = onward(this.flights.grid, turn(track, -1), stride);
    return Math.min(
      flightCost(this.flights, left, toBeat),
      flightCost(this.flights, right, toBeat),
      this.#stopped(left),
      this.#stopped(right),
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
      const blown = Math.min(flightCost(flights, left, toBeat), flightCost(flights, right, toBeat));
      return Math.min(cost, stopped, gust + blown);
    });
  }

  #stopped(track: number): number {
    const possible = this.watchful || this.flights.grid.terrain[lieUnder(track)] === 'green';
    return possible ? this.kit.deadStop + (this.kit.landings[track] as number) : Infinity;
  }
}

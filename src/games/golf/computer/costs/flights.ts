import type { Die } from './die.js';
import { type Grid, lieUnder, turn } from './grid.js';

/** What it costs on average to roll on with one club, steering well and playing no card. */
export interface Flights {
  readonly grid: Grid;
  readonly die: Die;
  readonly ignoresTriangles: boolean;
  /** At `track * die.levels + toBeat`. */
  readonly costs: Float64Array;
}

// Dear enough that no curve is steered into a track before a sweep has reached it.
const UNKNOWN = 1000;

export function newFlights(grid: Grid, die: Die, ignoresTriangles: boolean): Flights {
  const costs = new Float64Array(grid.ahead.length * die.levels).fill(UNKNOWN);
  return { grid, die, ignoresTriangles, costs };
}

/**
 * Brings the costs in line with `landings`, which are by track. One sweep is exact for a straight
 * flight. Curves can fly in circles, so there each further sweep sees at least one more turn.
 */
export function settle(flights: Flights, landings: Float64Array, sweeps: number): void {
  const { grid, die, costs } = flights;
  for (let track = grid.out; track < landings.length; track++) {
    const cost = landings[track] as number;
    for (let level = 0; level < die.levels; level++) costs[track * die.levels + level] = cost;
  }
  for (let n = die.open.curve > 0 ? sweeps : 1; n > 0; n--) sweep(flights, landings);
}

function sweep({ grid, die, ignoresTriangles, costs }: Flights, landings: Float64Array): void {
  const { ahead, aheadLeft, aheadRight, order, terrain } = grid;
  const { levels } = die;
  for (let n = 0; n < order.length; n++) {
    const track = order[n] as number;
    const wooded = !ignoresTriangles && terrain[lieUnder(track)] === 'trees';
    const { numbers, dots, anyNumber, carry, curve, caught } = wooded ? die.wooded : die.open;
    const next = ahead[track] as number;
    const failed = landings[next] as number;

    let decided = caught * (landings[track] as number) + anyNumber * failed;
    for (let hexes = 1, to = next; hexes < dots.length; hexes++, to = ahead[to] as number) {
      decided += (dots[hexes] as number) * (landings[to] as number);
    }
    const left = levels * (aheadLeft[track] as number);
    const right = levels * (aheadRight[track] as number);
    // Against the highest number every number fails. Each level down, one more flies on.
    for (let level = levels - 1; level >= 0; level--) {
      const straight = costs[next * levels + level] as number;
      const steered = least(
        straight,
        least(costs[left + level] as number, costs[right + level] as number),
      );
      costs[track * levels + level] = decided + carry * straight + curve * steered;
      decided += (numbers[level] as number) * (straight - failed);
    }
  }
}

/** No cost is NaN, and `Math.min` takes much longer for minding that. */
export function least(a: number, b: number): number {
  // biome-ignore lint/complexity/useMathMinMax: see above
  return a < b ? a : b;
}

export function flightCost({ die, costs }: Flights, track: number, toBeat: number): number {
  return costs[track * die.levels + toBeat] as number;
}

/** For a shot whose first roll moves nothing. */
export function costFromSand(flights: Flights, landings: Float64Array, track: number): number {
  const { numbers, anyNumber, carry, curve } = flights.die.open;
  const straight = flightCost(flights, track, 0);
  const turned = Math.min(
    flightCost(flights, turn(track, 1), 0),
    flightCost(flights, turn(track, -1), 0),
  );
  let cost = carry * straight + curve * Math.min(straight, turned);
  for (let value = 1; value < numbers.length; value++) {
    cost += (numbers[value] as number) * flightCost(flights, track, value);
  }
  return cost + (1 - anyNumber - carry - curve) * (landings[track] as number);
}

/** By track, for a ball that meets no other. Both `resting` and `putBack` are by lie. */
export function landingCosts(
  { out, ahead, terrain }: Grid,
  resting: Float64Array,
  putBack: Float64Array,
  mayHoldRoll: boolean,
): Float64Array {
  const landings = new Float64Array(ahead.length);
  for (let track = 0; track < out; track++) {
    const here = resting[lieUnder(track)] as number;
    const next = ahead[track] as number;
    const rolls = next < out && terrain[lieUnder(track)] === 'fairway';
    const cost = rolls ? (resting[lieUnder(next)] as number) : here;
    landings[track] = mayHoldRoll ? Math.min(here, cost) : cost;
  }
  landings.set(putBack, out);
  return landings;
}

import type { Seat } from '../../../../engine/engine.js';
import { itemAt, sum } from '../../../../engine/lists.js';
import type { Thought } from '../../../../engine/thought.js';
import { distance } from '../../rules/course/hex.js';
import { isLastRound, MAX_ROUNDS } from '../../rules/match/rounds.js';
import { activePlayer, type Game, greenOf, lieOf, seatsFrom } from '../../rules/state.js';
import { type Grid, lieAt } from './grid.js';
import { gridOf, type Solution, solve } from './solution.js';

/** A hole solved for everyone on it. Costs are the active player's points less the rivals' mean. */
export interface Race {
  readonly grid: Grid;
  /** By seat. */
  readonly solutions: readonly Solution[];
  readonly rivals: readonly Seat[];
  /** Between being ahead of every rival and behind them all. */
  readonly stake: number;
}

const RACE_SHOTS = 8;
/** How often a rival is taken to lose their way, so that a race that looks settled is still run. */
const STUMBLE = 0.05;
/** Per hex from the green: it decides only between lies that are otherwise alike. */
const TIE_BREAK = 0.0005;

export function* raceOf(game: Game): Thought<Race> {
  const { hole, players, active, rulesVersion } = game;
  const rivals = players.flatMap(({ left }, seat) => (left || seat === active ? [] : seat));
  const stake = rivals.length + 1;
  const terms =
    rivals.length === 0
      ? { rulesVersion, stake: MAX_ROUNDS, perShot: 1, shots: MAX_ROUNDS }
      : { rulesVersion, stake, perShot: 0, shots: RACE_SHOTS };
  const solutions: Solution[] = [];
  for (const { golfer, left } of players) {
    solutions.push(left ? [] : yield* solve(hole, golfer, terms));
  }
  return { grid: gridOf(hole), solutions, rivals, stake };
}

/**
 * What the rest of the hole costs the active player from each lie, with the rivals where they are.
 * Their turn is over, unless they still have a `shotInHand`.
 */
export function prospects(race: Race, game: Game, shotInHand = false): (lie: number) => number {
  const { grid, rivals, stake } = race;
  const green = greenOf(game);
  const own = itemAt(race.solutions, game.active);
  const toGo = (lie: number): number => distance(itemAt(grid.hexes, lie), green);
  if (rivals.length === 0) return (lie) => itemAt(own, own.length - 1)[lie] as number;

  if (isLastRound(game)) {
    const chances = rivals.map((seat) => chanceAheadAtTheEnd(race, game, seat));
    return (lie) =>
      (stake * sum(chances.map((chance) => chance(toGo(lie))))) / rivals.length +
      TIE_BREAK * toGo(lie);
  }
  // Turns alternate, so a rival who needs n shots leaves n - 1 in which to get home first.
  const allowed = new Float64Array(own.length).fill(STUMBLE / own.length);
  for (const seat of rivals) {
    for (let shots = 0; shots < own.length; shots++) {
      const later = shots + 1 < own.length ? chanceOut(race, game, seat, shots + 1) : 0;
      const chance = chanceOut(race, game, seat, shots) - later;
      const index = Math.min(shots + Number(shotInHand), own.length - 1);
      allowed[index] = (allowed[index] as number) + ((1 - STUMBLE) * chance) / rivals.length;
    }
  }
  return (lie) => {
    let cost = TIE_BREAK * toGo(lie);
    for (let shots = 0; shots < own.length; shots++) {
      cost += (allowed[shots] as number) * ((own[shots] as Float64Array)[lie] as number);
    }
    return cost;
  };
}

/** What the hole will cost the active player, apart from the cubes that they already have. */
export function standing(race: Race, game: Game, shotInHand = false): number {
  const { ball } = activePlayer(game);
  const balls = race.rivals.map((seat) => itemAt(game.players, seat).ball);
  const share = 1 / Math.max(1, balls.length);
  const theirCubes = share * sum(balls.map(({ cubes }) => cubes));
  if (ball.arrived === null) {
    return prospects(race, game, shotInHand)(lieAt(race.grid, lieOf(ball))) - theirCubes;
  }
  const place = ball.arrived;
  const earlier = balls.filter(({ arrived }) => arrived !== null && arrived < place);
  return share * race.stake * earlier.length - theirCubes;
}

/** How many more turns the active player can expect on this hole, after this one. */
export function turnsLeft(race: Race, game: Game): number {
  if (isLastRound(game)) return 0;
  let turns = 0;
  for (let shots = 1; shots <= RACE_SHOTS; shots++) {
    const out = chanceOut(race, game, game.active, shots);
    turns += race.rivals.reduce((all, seat) => all * chanceOut(race, game, seat, shots), out);
  }
  return turns;
}

/** That a ball is not home after so many shots. The cubes that it risks count as delay. */
function chanceOut(race: Race, game: Game, seat: Seat, shots: number): number {
  const solution = itemAt(race.solutions, seat);
  const lie = lieAt(race.grid, lieOf(itemAt(game.players, seat).ball));
  const chance =
    race.rivals.length === 0
      ? (itemAt(solution, solution.length - 1)[lie] as number) - shots
      : (itemAt(solution, shots)[lie] as number) / race.stake;
  return Math.max(0, Math.min(1, chance));
}

/**
 * In the last round, by the hexes that the active player has to go. A level finish is half a loss,
 * since it spares the rival a point too.
 */
function chanceAheadAtTheEnd(race: Race, game: Game, seat: Seat): (toGo: number) => number {
  const { ball } = itemAt(game.players, seat);
  if (ball.arrived !== null) return () => 1;
  const theirs = distance(lieOf(ball), greenOf(game));
  const order = seatsFrom(game, game.designer);
  if (order.indexOf(seat) < order.indexOf(game.active)) {
    return (toGo) => (1 + Math.sign(toGo - theirs)) / 2;
  }
  // A last shot that misses is taken to leave about a third of the way.
  const missed = chanceOut(race, game, seat, 1);
  return (toGo) => (toGo === 0 ? 0 : 1 - missed / (1 + Math.exp(toGo - 1 - theirs / 3)));
}

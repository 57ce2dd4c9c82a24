import type { Seat } from '../../../../engine/engine.js';
import { itemAt, sum } from '../../../../engine/lists.js';
import type { Thought } from '../../../../engine/thought.js';
import { distance } from '../../rules/course/hex.js';
import { isLastRound, MAX_ROUNDS } from '../../rules/match/rounds.js';
import { activePlayer, type Game, greenOf, lieOf, seatsFrom } from '../../rules/state.js';
import { type Grid, lieAt } from './grid.js';
import { type CubeWeights, cubeWeights, FACE_VALUE } from './match.js';
import { type LieCost, withOwnNudge, withRivalNudge } from './nudges.js';
import { gridOf, type Solution, solve } from './solution.js';
import { MATCH_PLAY, type Tactics } from './tactics.js';

/** A hole solved for everyone on it. Costs are the active player's points less the rivals' mean. */
export interface Race {
  readonly grid: Grid;
  /** By seat. */
  readonly solutions: readonly Solution[];
  readonly rivals: readonly Seat[];
  /** Between being ahead of every rival and behind them all. */
  readonly stake: number;
  readonly tactics: Tactics;
  /** By seat. Everyone can see how many cards the others hold. */
  readonly cardsHeld: readonly number[];
  readonly cube: CubeWeights;
}

const RACE_SHOTS = 8;
/** A turn plays few cards, however many are held. */
const MOST_PACE = 0.6;
/** Per hex from the green: it decides only between lies that are otherwise alike. */
const TIE_BREAK = 0.0005;

export function* raceOf(
  game: Game,
  cardsHeld: readonly number[] = game.players.map(() => 0),
  tactics = MATCH_PLAY,
): Thought<Race> {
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
  const race = {
    grid: gridOf(hole),
    solutions,
    rivals,
    stake,
    tactics,
    cardsHeld,
    cube: FACE_VALUE,
  };
  if (!tactics.readsScorecard || rivals.length !== 1) return race;
  const behind =
    unaided(race, game, true)(lieAt(race.grid, lieOf(activePlayer(game).ball))) / stake;
  return { ...race, cube: cubeWeights(game, itemAt(rivals, 0), Math.min(1, behind)) };
}

/**
 * What the rest of the hole costs the active player from each lie, with the rivals where they are.
 * Their turn is over, unless they still have a `shotInHand`.
 */
export function prospects(race: Race, game: Game, shotInHand = false): LieCost {
  const { grid, rivals, tactics, cardsHeld, cube } = race;
  const plain = unaided(race, game, shotInHand);
  if (isLastRound(game)) return plain;
  const setting = { grid, tactics, game, cube: cube.own };
  const aided = withOwnNudge(setting, plain);
  if (shotInHand || rivals.length === 0) return aided;
  // The mean, since among several rivals a Fore! is as likely to be played on another.
  const theirCards = sum(rivals.map((seat) => itemAt(cardsHeld, seat))) / rivals.length;
  return withRivalNudge(setting, aided, theirCards);
}

/** For a ball that is played from where it lies. */
function unaided(race: Race, game: Game, shotInHand: boolean): LieCost {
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
  const allowed = shotsAllowed(race, game, shotInHand);
  return (lie) => {
    let cost = TIE_BREAK * toGo(lie);
    for (let shots = 0; shots < own.length; shots++) {
      cost += (allowed[shots] as number) * ((own[shots] as Float64Array)[lie] as number);
    }
    return cost;
  };
}

/** By number, the chance that the active player has so many shots in which to get home first. */
function shotsAllowed(race: Race, game: Game, shotInHand: boolean): Float64Array {
  const { rivals } = race;
  const { stumble } = race.tactics;
  // Turns alternate, so a rival who needs n shots leaves n - 1 in which to get home first.
  const allowed = new Float64Array(RACE_SHOTS + 1).fill(stumble / (RACE_SHOTS + 1));
  const allow = (shots: number, chance: number): void => {
    const index = Math.min(shots, RACE_SHOTS);
    allowed[index] = (allowed[index] as number) + ((1 - stumble) * chance) / rivals.length;
  };
  for (const seat of rivals) {
    const stillOut = (shots: number): number => {
      if (shots > RACE_SHOTS) return 0;
      const plain = chanceOut(race, game, seat, shots);
      const sooner = chanceOut(race, game, seat, Math.min(shots + 1, RACE_SHOTS));
      return shots === 0 ? plain : plain + paceOf(race, seat) * (sooner - plain);
    };
    for (let shots = 0; shots <= RACE_SHOTS; shots++) {
      const chance = stillOut(shots) - stillOut(shots + 1);
      const ours = shots + Number(shotInHand);
      const pace = ours === 0 ? 0 : paceOf(race, game.active);
      allow(ours, (1 - pace) * chance);
      allow(ours + 1, pace * chance);
    }
  }
  return allowed;
}

/** The chance that a seat's cards save it a shot. */
function paceOf({ tactics, cardsHeld }: Race, seat: Seat): number {
  return Math.min(MOST_PACE, tactics.pacePerCard * itemAt(cardsHeld, seat));
}

/** What the hole will cost the active player, apart from the cubes that they already have. */
export function standing(race: Race, game: Game, shotInHand = false): number {
  const { ball } = activePlayer(game);
  const balls = race.rivals.map((seat) => itemAt(game.players, seat).ball);
  const share = 1 / Math.max(1, balls.length);
  const theirCubes = race.cube.theirs * share * sum(balls.map(({ cubes }) => cubes));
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

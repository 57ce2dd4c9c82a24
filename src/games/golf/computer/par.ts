import { cheapest, itemAt } from '../../../engine/lists.js';
import { conclude } from '../../../engine/thought.js';
import { DIRECTIONS } from '../rules/course/hex.js';
import { type Hole, TEE, type Terrain } from '../rules/course/hole.js';
import { MAX_ROUNDS } from '../rules/match/rounds.js';
import { CLUBS, RULES_VERSION, type Swing } from '../rules/shot/clubs.js';
import { dieOf } from './costs/die.js';
import { flightCost, landingCosts, newFlights, settle } from './costs/flights.js';
import { lieAt, trackAt } from './costs/grid.js';
import { gridOf, solve } from './costs/solution.js';

/** A tee shot, steered well and followed by the best play. */
export interface Line extends Swing {
  /** The shots plus cubes that the whole hole is expected to take. */
  readonly cost: number;
  /** The chance that the tee shot goes out of bounds or ends in a hazard. */
  readonly risk: number;
}

export interface Choice {
  readonly bold: Line;
  readonly safe: Line;
}

const HAZARDS: readonly Terrain[] = ['water', 'sand', 'trees'];
/** How much more than the best line another may cost, and still be worth playing. */
const CLOSE_COST = 0.2;
const PLAIN_RISK = 0.25;
const SWEEPS = 4;
/** Too small to change how a curve is steered. */
const NUDGE = 1e-6;

export function solvedPar(hole: Hole): number {
  return Math.round(expectedScore(hole));
}

/** Shots plus cubes from the tee, for the best play without cards or powers. */
export function expectedScore(hole: Hole): number {
  return costsToGo(hole)[lieAt(gridOf(hole), TEE)] as number;
}

/** Two tee shots that are about as good as any, but plainly differ in risk; `null` without such. */
export function teeChoice(hole: Hole): Choice | null {
  const lines = teeLines(hole);
  const best = cheapest(lines, ({ cost }) => cost);
  const sound = lines.filter(({ cost }) => cost <= best.cost + CLOSE_COST);
  const bold = cheapest(sound, ({ risk }) => -risk);
  const safe = cheapest(sound, ({ risk }) => risk);
  return bold.risk - safe.risk >= PLAIN_RISK ? { bold, safe } : null;
}

function teeLines(hole: Hole): Line[] {
  const grid = gridOf(hole);
  const { terrain } = grid;
  const toGo = costsToGo(hole);
  const landingsWith = (surcharge: number): Float64Array => {
    const resting = toGo.map((cost, lie) => {
      const ground = itemAt(terrain, lie);
      return cost + Number(ground === 'water') + (HAZARDS.includes(ground) ? surcharge : 0);
    });
    const putBack = toGo.map((cost) => cost + 1 + surcharge);
    return landingCosts(grid, resting, putBack, false);
  };
  // A surcharge on trouble raises a shot's cost by the share of it that ends there. The odds that
  // players see would overstate the risk, since they fly every curve straight on.
  const [plain, nudged] = [landingsWith(0), landingsWith(NUDGE)];

  return CLUBS.flatMap((club) => {
    const flightsTo = (landings: Float64Array) => {
      const flights = newFlights(grid, dieOf(club, RULES_VERSION), false);
      settle(flights, landings, SWEEPS);
      return flights;
    };
    const [flights, dearer] = [flightsTo(plain), flightsTo(nudged)];
    return DIRECTIONS.map((direction) => {
      const track = trackAt(grid, TEE, direction);
      const after = flightCost(flights, track, 0);
      const risk = (flightCost(dearer, track, 0) - after) / NUDGE;
      return { club, direction, cost: 1 + after, risk };
    });
  });
}

function costsToGo(hole: Hole): Float64Array {
  const terms = { rulesVersion: RULES_VERSION, stake: MAX_ROUNDS, perShot: 1, shots: MAX_ROUNDS };
  // The Club Pro's only power is a card, and the solver plays none.
  return itemAt(conclude(solve(hole, 'club-pro', terms)), MAX_ROUNDS);
}

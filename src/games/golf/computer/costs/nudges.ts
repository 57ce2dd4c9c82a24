import { itemAt } from '../../../../engine/lists.js';
import { ignoresFore } from '../../rules/cards/effects.js';
import { WALKING_DISTANCE } from '../../rules/cards/plays.js';
import { distance } from '../../rules/course/hex.js';
import { activePlayer, type Game, greenOf } from '../../rules/state.js';
import { least } from './flights.js';
import { type Grid, lieUnder } from './grid.js';
import { type Tactics, TURNS_PER_HOLE, worthKept } from './tactics.js';

export type LieCost = (lie: number) => number;

interface Setting {
  readonly grid: Grid;
  readonly tactics: Tactics;
  readonly game: Game;
  /** The cost of a cube. */
  readonly cube: number;
}

/** Allows for the Foot Wedge or the Walker, which can move the ball before the next shot. */
export function withOwnNudge(setting: Setting, cost: LieCost): LieCost {
  const { grid, tactics, game } = setting;
  const { cards, golfer, powerUsed } = activePlayer(game);
  const [walks, holds] = [golfer === 'walker' && !powerUsed, cards.includes('foot-wedge')];
  if (!tactics.foreseesNudges || !(walks || holds)) return cost;
  const card = holds ? worthKept(tactics, 'foot-wedge', laterTurns(game)) : Infinity;
  const nearest = game.rulesVersion < 3 ? 0 : WALKING_DISTANCE;
  const plain = remembered(grid, cost);
  return (lie) => {
    const isFree = walks && distance(itemAt(grid.hexes, lie), greenOf(game)) >= nearest;
    return least(plain(lie), (isFree ? 0 : card) + nudged(setting, plain, lie, 1));
  };
}

/** Allows for a Fore! among a rival's cards, played wherever it does more harm than it is worth. */
export function withRivalNudge(setting: Setting, cost: LieCost, theirCards: number): LieCost {
  const { grid, tactics, game } = setting;
  const chance = least(1, tactics.foreRisk * theirCards);
  if (chance === 0 || ignoresFore(activePlayer(game).golfer, game.rulesVersion)) return cost;
  const price = worthKept(tactics, 'fore', laterTurns(game));
  const plain = remembered(grid, cost);
  return (lie) => {
    const harm = nudged(setting, plain, lie, -1) - plain(lie);
    return plain(lie) + chance * Math.max(0, harm - price);
  };
}

/** Roughly, after the next. */
function laterTurns({ holes, holeNumber }: Game): number {
  return 1 + TURNS_PER_HOLE * (holes - holeNumber);
}

/** Of the best hex that a card can move the ball to, or with a `sign` of -1 the worst. */
function nudged({ grid, cube }: Setting, cost: LieCost, lie: number, sign: 1 | -1): number {
  const { ahead, out, terrain } = grid;
  if (terrain[lie] === 'green') return cost(lie);
  let best = Infinity;
  for (let track = 6 * lie; track < 6 * lie + 6; track++) {
    const next = ahead[track] as number;
    if (next >= out || terrain[lieUnder(next)] === 'green') continue;
    const wet = terrain[lieUnder(next)] === 'water';
    best = least(best, sign * (cost(lieUnder(next)) + (wet ? cube : 0)));
  }
  return sign * best;
}

function remembered({ hexes }: Grid, cost: LieCost): LieCost {
  const costs: (number | undefined)[] = new Array(hexes.length);
  return (lie) => {
    costs[lie] ??= cost(lie);
    return costs[lie];
  };
}

import { cached } from '../../../../engine/cache.js';
import { itemAt, range, sum } from '../../../../engine/lists.js';
import { hexesToGo } from '../../rules/course/way.js';
import { activePlayer, type Game, lieOf, withPlayer } from '../../rules/state.js';
import { lieAt } from '../costs/grid.js';
import { prospects, standing } from '../costs/race.js';
import type { Choice } from '../expert/choice.js';
import { endingsOf } from './endings.js';
import type { Position } from './position.js';

/** What a choice leads to on average, and the parts of its cost, which add up to the whole. */
export interface Forecast {
  readonly figures: Readonly<Record<Measure, number>>;
  readonly costs: Readonly<Record<Measure | 'position' | 'cards', number>>;
}

export const MEASURES = ['penalty', 'hazard', 'hole-out', 'distance', 'rivals'] as const;
export type Measure = (typeof MEASURES)[number];

export function forecaster(position: Position): (choice: Choice) => Forecast {
  const assess = assessor(position);
  return (choice) => {
    const endings = endingsOf(position.plan, choice).map(({ chance, game }) => ({
      chance,
      ...assess(game),
    }));
    const mean = (read: (ending: Forecast) => number): number =>
      sum(endings.map((ending) => ending.chance * read(ending)));
    const costs = byMeasure((measure) => mean((ending) => ending.costs[measure]));
    const placing = mean((ending) => ending.costs.position);
    return {
      figures: byMeasure((measure) => mean((ending) => ending.figures[measure])),
      costs: {
        ...costs,
        position: placing,
        cards: choice.cost - placing - sum(Object.values(costs)),
      },
    };
  };
}

/** For balls at rest. A lie is set against open ground that is as far from the green. */
function assessor(position: Position): (after: Game) => Forecast {
  const { game: before, plan } = position;
  const { race, prices } = plan.appraisal;
  const hexesFrom = hexesToGo(before.hole);
  const usualCost = usualCosts(position);
  const costFrom = prospects(race, before);
  const theirCubes = ({ players }: Game): number =>
    sum(race.rivals.map((seat) => itemAt(players, seat).ball.cubes));

  return (after) => {
    const player = activePlayer(after);
    const isHome = player.ball.arrived !== null;
    const lie = lieAt(race.grid, lieOf(player.ball));
    const terrain = race.grid.terrain[lie];
    const isCaught = !isHome && (terrain === 'sand' || terrain === 'trees');
    const toGo = isHome ? 0 : hexesFrom(lieOf(player.ball));
    const distance = usualCost(Math.max(1, toGo));
    const hazard = isCaught ? costFrom(lie) - distance : 0;
    const holeOut = isHome ? -distance : 0;
    const unopposed = standing(race, withPlayer(before, before.active, player));
    return {
      figures: {
        penalty: player.ball.cubes - activePlayer(before).ball.cubes,
        hazard: Number(isCaught),
        'hole-out': Number(isHome),
        distance: toGo,
        rivals: theirCubes(after) - theirCubes(before),
      },
      costs: {
        penalty: prices.cubes({ ...player, cards: activePlayer(before).cards }),
        hazard,
        'hole-out': holeOut,
        distance,
        rivals: standing(race, after) - unopposed,
        position: unopposed - prices.finds(after) - distance - hazard - holeOut,
        cards: 0,
      },
    };
  };
}

/** By the hexes to go, the mean cost of a lie that is in neither sand nor trees. */
function usualCosts({ game, plan }: Position): (toGo: number) => number {
  const { race } = plan.appraisal;
  const { hexes, terrain } = race.grid;
  const toGo = hexes.map(hexesToGo(game.hole));
  const costFrom = prospects(race, game);
  const means = new Map<number, number>();
  return (far) =>
    cached(means, far, () => {
      const ring = range(hexes.length).filter((lie) => toGo[lie] === far);
      const open = ring.filter((lie) => terrain[lie] !== 'sand' && terrain[lie] !== 'trees');
      const lies = open.length > 0 ? open : ring;
      return sum(lies.map(costFrom)) / lies.length;
    });
}

function byMeasure(value: (measure: Measure) => number): Record<Measure, number> {
  return {
    penalty: value('penalty'),
    hazard: value('hazard'),
    'hole-out': value('hole-out'),
    distance: value('distance'),
    rivals: value('rivals'),
  };
}

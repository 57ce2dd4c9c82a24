import { list } from '../../../screens/text/words.js';
import type { Die } from '../rules/dice.js';
import type { GameMap } from '../rules/map.js';
import type { Resolution } from '../rules/moves.js';
import { describeCost } from './hints.js';
import { areaName, dieName } from './words.js';

/** "green 4 in Texas, with a guard" */
export function describeResolution(map: GameMap, die: Die, resolution: Resolution): string {
  if (resolution.kind === 'skip') return `skip the ${dieName(die)}`;
  if (resolution.kind === 'cross')
    return `cross out ${areaName(map, resolution.area)} for the ${dieName(die)}`;
  const twice = resolution.copies.length > 1;
  const places = resolution.copies.map(
    ({ area, guard }) => `${areaName(map, area)}${guard && twice ? ' (guarded)' : ''}`,
  );
  const cost = describeCost(map, die, resolution);
  return `${dieName(die)} in ${list(places)}${cost && `, with ${cost}`}`;
}

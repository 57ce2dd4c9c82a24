import { list } from '../../../screens/text/words.js';
import { affordable, openAreas } from '../rules/choices.js';
import type { Die } from '../rules/dice.js';
import type { GameMap } from '../rules/map.js';
import type { Resolution, Write } from '../rules/moves.js';
import { costOf } from '../rules/resolve.js';
import { emptyInReach, fittingAreas, POWERS, type Power, type Sheet } from '../rules/sheet.js';
import { areaName, dieName, POWER_NAMES, reachName } from './words.js';

/** What can be done with the die without a power, as a sentence that is not yet closed. */
export function whereItGoes(map: GameMap, sheet: Sheet, die: Die): string {
  const fitting = fittingAreas(map, sheet, die).map(({ name }) => name);
  if (fitting.length > 0) return `The ${dieName(die)} fits in ${list(fitting, 'or', 5)}`;
  const empty = emptyInReach(map, sheet, die).map(({ name }) => name);
  if (empty.length > 0) {
    return `The ${dieName(die)} fits nowhere: \`/america cross\` ${list(empty, 'or', 5)}`;
  }
  return `Every ${reachName(map, die)} is filled: \`/america skip\` the ${dieName(die)}`;
}

/** The cheapest sets of powers that would get a die that fits nowhere onto the sheet. */
export function rescuingPowers(map: GameMap, sheet: Sheet, die: Die): Power[][] {
  const can = affordable(sheet);
  const opens = (guard: boolean, colorChange: boolean): boolean =>
    openAreas(map, sheet, die, { guard, colorChange }).length > 0;
  const single: Power[][] = [];
  if (opens(can.guard, false)) single.push(['guard']);
  if (opens(false, can.colorChange)) single.push(['colorChange']);
  if (single.length > 0) return single;
  return opens(can.guard, can.colorChange) ? [['guard', 'colorChange']] : [];
}

/** "a guard or a color change" */
export function rescues(map: GameMap, sheet: Sheet, die: Die): string | undefined {
  const ways = rescuingPowers(map, sheet, die).map((powers) => {
    const names = list(powers.map((power) => `a ${POWER_NAMES[power]}`));
    return powers.length > 1 ? `${names} together` : names;
  });
  return ways.length > 0 ? list(ways, 'or') : undefined;
}

/** "a guard and a color change"; with `sheet`, "a guard (2 left)". Empty when the move is free. */
export function describeCost(map: GameMap, die: Die, write: Write, sheet?: Sheet): string {
  const cost = costOf(map, die, write);
  return list(
    POWERS.filter((power) => cost[power] > 0).map((power) => {
      const name = cost[power] === 1 ? `a ${POWER_NAMES[power]}` : `two ${POWER_NAMES[power]}s`;
      return sheet ? `${name} (${sheet.powers[power]} left)` : name;
    }),
  );
}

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

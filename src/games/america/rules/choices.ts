import type { Die } from './dice.js';
import type { Area, GameMap } from './map.js';
import type { Copy, Resolution, Write } from './moves.js';
import { resolveDie } from './resolve.js';
import { emptyInReach, fits, fittingAreas, isEmpty, reaches, type Sheet } from './sheet.js';

export interface Spending {
  readonly guard: boolean;
  readonly colorChange: boolean;
}

/** Where one copy of the die could go if these powers were spent on it. */
export function openAreas(map: GameMap, sheet: Sheet, die: Die, spending: Spending): Area[] {
  return map.areas.filter(
    (area) =>
      (spending.colorChange || reaches(die, area)) &&
      (spending.guard ? isEmpty(sheet, area) : fits(sheet, area, die.value)),
  );
}

export function affordable(sheet: Sheet): Spending {
  return { guard: sheet.powers.guard > 0, colorChange: sheet.powers.colorChange > 0 };
}

/** False when skipping is all that could be done, which then takes no move. */
export function leavesChoice(map: GameMap, sheet: Sheet, die: Die): boolean {
  return (
    map.areas.some((area) => reaches(die, area) && isEmpty(sheet, area)) ||
    openAreas(map, sheet, die, affordable(sheet)).length > 0
  );
}

/** The ways to resolve the die without a power. There is always one. */
export function plainResolutions(map: GameMap, sheet: Sheet, die: Die): Resolution[] {
  const fitting = fittingAreas(map, sheet, die);
  if (fitting.length > 0) {
    return fitting.map(({ id }) => writeOf(map, die, [{ area: id, guard: false }]));
  }
  const empty = emptyInReach(map, sheet, die);
  if (empty.length > 0) return empty.map(({ id }) => ({ kind: 'cross', die: die.color, area: id }));
  return [{ kind: 'skip', die: die.color }];
}

/** The same copies with whatever guards and color change they lack, if the sheet can pay. */
export function withPowersNeeded(
  map: GameMap,
  sheet: Sheet,
  die: Die,
  [first, second]: Write['copies'],
): Write | undefined {
  const guarded = (copy: Copy): Copy => {
    const area = map.areaById.get(copy.area);
    return area === undefined || fits(sheet, area, die.value) ? copy : { ...copy, guard: true };
  };
  const write = writeOf(map, die, second ? [guarded(first), guarded(second)] : [guarded(first)]);
  return resolveDie(map, sheet, die, write).ok ? write : undefined;
}

export function writeOf(map: GameMap, die: Die, copies: Write['copies']): Write {
  const colorChange =
    die.color !== 'wild' && copies.some(({ area }) => map.areaById.get(area)?.color !== die.color);
  return { kind: 'write', die: die.color, copies, colorChange };
}

import type { Die } from './dice.js';
import type { Area, AreaId, GameMap } from './map.js';

export const POWERS = ['colorChange', 'guard', 'dupe'] as const;
export const USES_PER_POWER = 3;

export type Power = (typeof POWERS)[number];

export type Mark =
  | { readonly kind: 'number'; readonly value: number; readonly guarded: boolean }
  | { readonly kind: 'cross' };

export interface Sheet {
  readonly marks: Readonly<Record<AreaId, Mark>>;
  /** Uses left. A power that is not in this game starts at 0. */
  readonly powers: Readonly<Record<Power, number>>;
}

export interface Clash {
  readonly area: AreaId;
  readonly value: number;
}

export function isEmpty(sheet: Sheet, area: Area): boolean {
  return sheet.marks[area.id] === undefined;
}

export function reaches(die: Die, area: Area): boolean {
  return die.color === 'wild' || die.color === area.color;
}

/** The neighbors whose numbers keep `value` out of `area`. */
export function clashes(sheet: Sheet, area: Area, value: number): Clash[] {
  const found: Clash[] = [];
  for (const id of area.neighbors) {
    const mark = sheet.marks[id];
    if (mark?.kind === 'number' && !mark.guarded && Math.abs(mark.value - value) > 1) {
      found.push({ area: id, value: mark.value });
    }
  }
  return found;
}

export function fits(sheet: Sheet, area: Area, value: number): boolean {
  return isEmpty(sheet, area) && clashes(sheet, area, value).length === 0;
}

/** The numbers that the area can still take without a guard. They always run on from one another. */
export function numbersFor(sheet: Sheet, area: Area): number[] {
  if (!isEmpty(sheet, area)) return [];
  let [least, most] = [1, 6];
  for (const id of area.neighbors) {
    const mark = sheet.marks[id];
    if (mark?.kind !== 'number' || mark.guarded) continue;
    least = Math.max(least, mark.value - 1);
    most = Math.min(most, mark.value + 1);
  }
  return [1, 2, 3, 4, 5, 6].slice(least - 1, most);
}

/** Empty, and hemmed in so that only a guard could put a number there. */
export function isDead(sheet: Sheet, area: Area): boolean {
  return isEmpty(sheet, area) && numbersFor(sheet, area).length === 0;
}

export function emptyInReach(map: GameMap, sheet: Sheet, die: Die): Area[] {
  return map.areas.filter((area) => reaches(die, area) && isEmpty(sheet, area));
}

/** Where the die can be written without a power. */
export function fittingAreas(map: GameMap, sheet: Sheet, die: Die): Area[] {
  return map.areas.filter((area) => reaches(die, area) && fits(sheet, area, die.value));
}

export function countCrosses(sheet: Sheet): number {
  return Object.values(sheet.marks).filter((mark) => mark.kind === 'cross').length;
}

export function crossOutEmpty(map: GameMap, sheet: Sheet): Sheet {
  const marks = map.areas.map(({ id }): [AreaId, Mark] => [
    id,
    sheet.marks[id] ?? { kind: 'cross' },
  ]);
  return { ...sheet, marks: Object.fromEntries(marks) };
}

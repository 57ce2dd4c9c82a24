// The rulebook once more, sharing no code with src/, so that the two can be held against each other.
import type { Die } from '../../../../src/games/america/rules/dice.js';
import type { Area } from '../../../../src/games/america/rules/map.js';
import type { Resolution } from '../../../../src/games/america/rules/moves.js';
import type { Sheet } from '../../../../src/games/america/rules/sheet.js';
import { USA } from './notation.js';

const within = (die: Die, area: Area) => ['wild', area.color].includes(die.color);

function agrees({ marks }: Sheet, area: Area, value: number): boolean {
  return area.neighbors.every((id) => {
    const mark = marks[id];
    return mark?.kind !== 'number' || mark.guarded || [-1, 0, 1].includes(mark.value - value);
  });
}

/** The states whose unguarded numbers break the neighbor rule. */
export function offenders(sheet: Sheet): string[] {
  return USA.areas.flatMap((area) => {
    const mark = sheet.marks[area.id];
    const breaks = mark?.kind === 'number' && !mark.guarded && !agrees(sheet, area, mark.value);
    return breaks ? [area.id] : [];
  });
}

/** The sheet after this move, or nothing if the rulebook forbids it. */
export function referee(sheet: Sheet, die: Die, move: Resolution): Sheet | undefined {
  if (move.kind !== 'write') {
    const empty = USA.areas.filter((area) => within(die, area) && !sheet.marks[area.id]);
    if (move.kind === 'skip') return empty.length === 0 ? sheet : undefined;
    if (empty.some((area) => agrees(sheet, area, die.value))) return undefined;
    if (!empty.some(({ id }) => id === move.area)) return undefined;
    return { ...sheet, marks: { ...sheet.marks, [move.area]: { kind: 'cross' } } };
  }

  if (move.colorChange && die.color === 'wild') return undefined;
  const next = { marks: { ...sheet.marks }, powers: { ...sheet.powers } };
  for (const { area: id, guard } of move.copies) {
    const area = USA.areaById.get(id);
    if (!area || next.marks[id]) return undefined;
    if (!within(die, area)) {
      if (!move.colorChange) return undefined;
      next.powers.colorChange = sheet.powers.colorChange - 1;
    }
    if (guard) next.powers.guard--;
    else if (!agrees(next, area, die.value)) return undefined;
    next.marks[id] = { kind: 'number', value: die.value, guarded: guard };
  }
  if (move.copies.length === 2) next.powers.dupe--;
  return Object.values(next.powers).every((left) => left >= 0) ? next : undefined;
}

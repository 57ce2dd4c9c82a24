import { DIE_COLORS, type DieColor, ROLLS, ROLLS_PER_ROUND, rollsIn } from '../rules/dice.js';
import type { Area, GameMap } from '../rules/map.js';
import { isEmpty, type Sheet } from '../rules/sheet.js';
import type { Standing } from './position.js';
import { FILLED, narrowed, OPEN } from './spans.js';

export function standingOf(
  map: GameMap,
  sheet: Sheet,
  rollsDone: number,
  bag: readonly DieColor[],
): Standing {
  return {
    spans: Uint8Array.from(map.areas, (area) => spanAt(sheet, area)),
    colorChanges: sheet.powers.colorChange,
    guards: sheet.powers.guard,
    dupes: sheet.powers.dupe,
    // The network goes by the rolls that are left, so a game of another length is lined up with its end.
    rollsDone: rollsDone + ROLLS - rollsIn(map),
    bag: bagBits(rollsDone, bag),
  };
}

function bagBits(rollsDone: number, bag: readonly DieColor[]): number {
  const next: readonly DieColor[] = rollsDone % ROLLS_PER_ROUND === 0 ? DIE_COLORS : bag;
  return next.reduce((bits, color) => bits | (1 << DIE_COLORS.indexOf(color)), 0);
}

export function spanAt(sheet: Sheet, area: Area): number {
  if (!isEmpty(sheet, area)) return FILLED;
  return area.neighbors.reduce((span, id) => {
    const mark = sheet.marks[id];
    return mark?.kind === 'number' && !mark.guarded ? narrowed(span, mark.value) : span;
  }, OPEN);
}

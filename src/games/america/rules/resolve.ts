import { accept, type Ruling, refuse } from '../../../engine/ruling.js';
import type { Die } from './dice.js';
import type { Area, AreaId, GameMap } from './map.js';
import type { Refusal, Resolution, Write } from './moves.js';
import {
  clashes,
  emptyInReach,
  fittingAreas,
  POWERS,
  type Power,
  reaches,
  type Sheet,
} from './sheet.js';

/** The sheet once `die` is written, crossed or skipped. */
export function resolveDie(
  map: GameMap,
  sheet: Sheet,
  die: Die,
  resolution: Resolution,
): Ruling<Sheet, Refusal> {
  if (resolution.kind === 'write') return write(map, sheet, die, resolution);
  if (fittingAreas(map, sheet, die).length > 0) return refuse({ reason: 'mustWrite', die });
  if (resolution.kind === 'cross') return cross(map, sheet, die, resolution.area);
  if (emptyInReach(map, sheet, die).length > 0) return refuse({ reason: 'mustCross', die });
  return accept(sheet);
}

export function costOf(map: GameMap, die: Die, { copies }: Write): Record<Power, number> {
  const leavesRegion = copies.some((copy) => {
    const area = map.areaById.get(copy.area);
    return area !== undefined && !reaches(die, area);
  });
  return {
    colorChange: leavesRegion ? 1 : 0,
    guard: copies.filter(({ guard }) => guard).length,
    dupe: copies.length - 1,
  };
}

function write(map: GameMap, sheet: Sheet, die: Die, move: Write): Ruling<Sheet, Refusal> {
  const [first, second] = move.copies;
  if (move.colorChange && die.color === 'wild') return refuse({ reason: 'alreadyWild' });
  if (first.area === second?.area) return refuse({ reason: 'sameAreaTwice', area: first.area });

  const marks = { ...sheet.marks };
  for (const copy of move.copies) {
    const area = emptyArea(map, sheet, copy.area);
    if (!area.ok) return area;
    if (!move.colorChange && !reaches(die, area.value)) {
      return refuse({ reason: 'outOfReach', die, area: copy.area });
    }
    // The copies are the same number, so the first can never be in the second's way.
    const found = copy.guard ? [] : clashes(sheet, area.value, die.value);
    if (found.length > 0) return refuse({ reason: 'clash', die, area: copy.area, clashes: found });
    marks[copy.area] = { kind: 'number', value: die.value, guarded: copy.guard };
  }

  const cost = costOf(map, die, move);
  const powers = { ...sheet.powers };
  for (const power of POWERS) {
    if (cost[power] > powers[power]) {
      return refuse({ reason: 'powerSpent', power, left: powers[power] });
    }
    powers[power] -= cost[power];
  }
  return accept({ marks, powers });
}

function cross(map: GameMap, sheet: Sheet, die: Die, id: AreaId): Ruling<Sheet, Refusal> {
  const area = emptyArea(map, sheet, id);
  if (!area.ok) return area;
  if (!reaches(die, area.value)) return refuse({ reason: 'outOfReach', die, area: id });
  return accept({ ...sheet, marks: { ...sheet.marks, [id]: { kind: 'cross' } } });
}

function emptyArea(map: GameMap, sheet: Sheet, id: AreaId): Ruling<Area, Refusal> {
  const area = map.areaById.get(id);
  if (area === undefined) return refuse({ reason: 'noSuchArea' });
  const mark = sheet.marks[id];
  return mark === undefined ? accept(area) : refuse({ reason: 'filled', area: id, mark });
}

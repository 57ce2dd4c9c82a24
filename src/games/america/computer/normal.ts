import { cheapest, itemAt, sum } from '../../../engine/lists.js';
import { affordable, openAreas, plainResolutions, withPowersNeeded } from '../rules/choices.js';
import { type Die, rollsIn } from '../rules/dice.js';
import type { Area, GameMap } from '../rules/map.js';
import { areasOf, type Resolution, type Write } from '../rules/moves.js';
import { costOf } from '../rules/resolve.js';
import { POWERS, type Sheet } from '../rules/sheet.js';
import type { Hand } from '../rules/view.js';
import { FILLED, narrowed, SPANS } from './spans.js';
import { spanAt } from './standing.js';

/** What writing a number is worth, counted in numbers that empty areas can still take. */
const WRITING = 12;
/** What an unspent power is worth at the start. It falls to nothing by the last roll. */
const POWER = 24;

/** Keeps the most numbers possible in empty areas, one die at a time, and is slow to spend powers. */
export function normalMove(map: GameMap, { sheet, open }: Hand, roll: number): Resolution {
  const spans = new Map(map.areas.map((area) => [area.id, spanAt(sheet, area)]));
  const die = open.find(({ color }) => color !== 'wild') ?? itemAt(open, 0);
  const price = POWER * (1 - roll / rollsIn(map));

  const room = (id: string): number => SPANS[spans.get(id) ?? FILLED]?.length ?? 0;
  const roomTaken = (id: string): number => {
    const span = spans.get(id) ?? FILLED;
    return span === FILLED ? 0 : room(id) - itemAt(SPANS, narrowed(span, die.value)).length;
  };
  const loss = (resolution: Resolution): number => {
    const filled = sum(areasOf(resolution).map(room));
    if (resolution.kind !== 'write') return filled;
    const bound = resolution.copies.flatMap(({ area, guard }) =>
      guard ? [] : (map.areaById.get(area)?.neighbors ?? []),
    );
    const cost = costOf(map, die, resolution);
    const spent = sum(POWERS.map((power) => cost[power]));
    return filled + sum(bound.map(roomTaken)) + price * spent - WRITING * resolution.copies.length;
  };

  const singles = writes(map, sheet, die, openAreas(map, sheet, die, affordable(sheet)), []);
  const best = cheapest([...plainResolutions(map, sheet, die), ...singles], loss);
  if (best.kind !== 'write' || sheet.powers.dupe === 0) return best;
  const seconds = openAreas(map, sheet, die, affordable(sheet));
  return cheapest([best, ...writes(map, sheet, die, seconds, [best.copies[0]])], loss);
}

/** The die in each of `areas`, after the copy already chosen, if any. */
function writes(
  map: GameMap,
  sheet: Sheet,
  die: Die,
  areas: readonly Area[],
  chosen: readonly [] | readonly [Write['copies'][0]],
): Write[] {
  return areas.flatMap(
    ({ id }) => withPowersNeeded(map, sheet, die, [...chosen, { area: id, guard: false }]) ?? [],
  );
}

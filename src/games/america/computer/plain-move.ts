import { cheapest } from '../../../engine/lists.js';
import { mapOf } from '../maps/maps.js';
import { plainResolutions } from '../rules/choices.js';
import { areasOf, type Move } from '../rules/moves.js';
import type { View } from '../rules/view.js';

/** Writes where the number is in the way of the fewest empty areas, and crosses where it would be of most. */
export function plainMove({ options, hand }: View): Move {
  const die = hand?.open.find(({ color }) => color !== 'wild') ?? hand?.open[0];
  if (hand === null || die === undefined) return { kind: 'done' };
  const map = mapOf(options);
  return cheapest(plainResolutions(map, hand.sheet, die), (resolution) => {
    const neighbors = areasOf(resolution).flatMap((id) => map.areaById.get(id)?.neighbors ?? []);
    const empty = neighbors.filter((id) => hand.sheet.marks[id] === undefined).length;
    return resolution.kind === 'cross' ? -empty : empty;
  });
}

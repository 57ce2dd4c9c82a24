import { itemAt } from '../../../engine/lists.js';
import type { Viewer } from '../../../screens/presentation.js';
import { lines } from '../../../screens/text/words.js';
import type { America } from '../engine.js';
import { mapById } from '../maps/maps.js';
import { COLORS, type Color } from '../rules/dice.js';

const SQUARES: Record<Color, string> = {
  orange: '🟧',
  blue: '🟦',
  green: '🟩',
  yellow: '🟨',
  red: '🟥',
  purple: '🟪',
};

/** A row for each region, with its crosses last, so that it tells neither numbers nor places. */
export function squares({ view }: Viewer<America>): string {
  const map = mapById(view.options.map);
  const { marks } = itemAt(view.players, 0).sheet;
  return lines(
    ...COLORS.map((color) => {
      const areas = map.areas.filter((area) => area.color === color);
      const crosses = areas.filter(({ id }) => marks[id]?.kind === 'cross').length;
      return SQUARES[color].repeat(areas.length - crosses) + '❌'.repeat(crosses);
    }),
  );
}

import { itemAt } from '../../../engine/lists.js';
import type { StandingsStyle, Viewer } from '../../../screens/presentation.js';
import { lines } from '../../../screens/text/words.js';
import type { America } from '../engine.js';
import { DEFAULT_MAP, MAPS, mapById } from '../maps/maps.js';
import { COLORS, type Color } from '../rules/dice.js';

export const standingsStyle: StandingsStyle = {
  maps: [...new Set([DEFAULT_MAP, ...MAPS])].map(({ id, name, title }) => ({ id, name, title })),
  hue: 'blue',
  scoreName: 'Crosses',
  scoredGames: 'Scores count in games without house rules or hints.',
  briefScore: (score, digits = 0) => score.toFixed(digits),
  describeFeats: () => [],
};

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

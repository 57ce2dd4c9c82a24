import { itemAt } from '../../../engine/lists.js';
import type { Translate } from '../../../locale/translate.js';
import type { StandingsStyle, Viewer } from '../../../screens/presentation.js';
import { lines } from '../../../screens/text/words.js';
import type { America } from '../engine.js';
import { DEFAULT_MAP, MAPS } from '../maps/maps.js';
import { mapName, mapTitle } from '../maps/names.js';
import { COLORS, type Color } from '../rules/dice.js';
import type { GameMap } from '../rules/map.js';

/** The default first. */
export const OFFERED_MAPS: readonly GameMap[] = [...new Set([DEFAULT_MAP, ...MAPS])];

export function standingsStyle(t: Translate): StandingsStyle {
  return {
    maps: OFFERED_MAPS.map((map) => ({
      id: map.id,
      name: mapName(t, map),
      title: mapTitle(t, map),
    })),
    hue: 'blue',
    scoreName: t('america-score-name'),
    scoredGames: t('america-scored-games'),
    briefScore: (score, digits) => t.number(score, digits),
    describeFeats: () => [],
  };
}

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
  const map = view.map;
  const { marks } = itemAt(view.players, 0).sheet;
  return lines(
    ...COLORS.map((color) => {
      const areas = map.areas.filter((area) => area.color === color);
      const crosses = areas.filter(({ id }) => marks[id]?.kind === 'cross').length;
      return SQUARES[color].repeat(areas.length - crosses) + '❌'.repeat(crosses);
    }),
  );
}

import type { StandingsStyle } from '../../../screens/presentation.js';
import { DEFAULT_MAP, MAPS } from '../maps/maps.js';

export const standingsStyle: StandingsStyle = {
  maps: [...new Set([DEFAULT_MAP, ...MAPS])].map(({ id, name, title }) => ({ id, name, title })),
  hue: 'blue',
  scoreName: 'Crosses',
  scoredGames: 'Scores count in games without house rules or hints.',
  briefScore: (score, digits = 0) => score.toFixed(digits),
  describeFeats: () => [],
};

import type { StandingsStyle } from '../../../screens/presentation.js';
import { CLUBS } from '../rules/shot/clubs.js';
import { clubName } from './words.js';

export const standingsStyle: StandingsStyle = {
  maps: [],
  hue: 'green',
  scoreName: 'Against par',
  scoredGames: 'Scores count in solo rounds of the usual length with `course:random`.',
  briefScore: (score, digits = 0) => `${score > 0 ? '+' : ''}${score.toFixed(digits)}`,
  describeFeats(feats) {
    const [favourite] = CLUBS.filter((club) => feats[club]).sort(
      (a, b) => (feats[b] ?? 0) - (feats[a] ?? 0),
    );
    return [
      { label: 'Holes-in-one', value: `${feats.holesInOne ?? 0}` },
      ...(favourite ? [{ label: 'Favorite club', value: clubName(favourite) }] : []),
    ];
  },
};

import type { Translate } from '../../../locale/translate.js';
import type { StandingsStyle, Viewer } from '../../../screens/presentation.js';
import type { Golf } from '../engine.js';
import { CLUBS } from '../rules/shot/clubs.js';
import { clubName } from './words.js';

export function standingsStyle(t: Translate): StandingsStyle {
  return {
    maps: [],
    hue: 'green',
    scoreName: t('golf-standings-score'),
    scoredGames: t('golf-standings-scored-games'),
    briefScore: (score, digits = 0) => `${score > 0 ? '+' : ''}${t.number(score, digits)}`,
    describeFeats(feats) {
      const [favourite] = CLUBS.filter((club) => feats[club]).sort(
        (a, b) => (feats[b] ?? 0) - (feats[a] ?? 0),
      );
      return [
        { label: t('golf-standings-holes-in-one'), value: `${feats.holesInOne ?? 0}` },
        ...(favourite
          ? [{ label: t('golf-standings-favorite-club'), value: clubName(t, favourite) }]
          : []),
      ];
    },
  };
}

/** Each hole against par, which tells nothing of its shape or its dice. */
export function holesInBrief({ view, t }: Viewer<Golf>): string {
  const holes = view.scorecard
    .flatMap(({ lines }) => lines[0] ?? [])
    .map(({ score }) => {
      const square = score < 0 ? '🟩' : score === 0 ? '⬜' : score === 1 ? '🟨' : '🟥';
      return `${square} ${standingsStyle(t).briefScore(score)}`;
    });
  return `⛳ ${holes.join('  ')}`;
}

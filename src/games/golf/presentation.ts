import { parseCount } from '../../screens/custom-id.js';
import type { Presentation } from '../../screens/presentation.js';
import type { Golf } from './engine.js';
import { MAX_HOLES } from './rules/game.js';
import { stopsForCard } from './screens/card-help.js';
import { hint } from './screens/hint.js';
import { lesson } from './screens/lesson.js';
import { panelScreen } from './screens/panel.js';
import { resultPicture } from './screens/pictures.js';
import { readPress } from './screens/press.js';
import { refusalScreen } from './screens/refusals.js';
import { rulesScreen } from './screens/rules.js';
import { standingsStyle } from './screens/standings.js';
import { tableScreen, tell } from './screens/table.js';
import { describeScore } from './screens/words.js';

export const golfPresentation: Presentation<Golf> = {
  name: (t) => t('golf-name'),
  pitch: (t) => t('golf-pitch'),
  playedOn: 'table',
  title: (t) => t('golf-name'),
  startOptions: [
    {
      kind: 'count',
      name: 'holes',
      description: (t) => t('golf-option-holes'),
      least: 1,
      most: MAX_HOLES,
    },
    {
      kind: 'choice',
      name: 'course',
      description: (t) => t('golf-option-course'),
      choices: [
        { name: (t) => t('golf-choice-designed'), value: 'designed' },
        { name: (t) => t('golf-choice-random'), value: 'random' },
      ],
    },
  ],
  readOptions(given) {
    const holes = parseCount(given.holes) ?? 0;
    return {
      holes: holes >= 1 && holes <= MAX_HOLES ? holes : null,
      course: given.course === 'random' ? 'random' : 'designed',
    };
  },
  describeOptions: (t, { holes, course }) => [
    ...(holes === null ? [] : [t('golf-lobby-holes', { count: holes })]),
    ...(course === 'random' ? [t('golf-lobby-random')] : []),
  ],
  describeScore,
  tieBreak: (t) => t('golf-tie-break'),
  standings: standingsStyle,
  rules: rulesScreen,
  lesson,
  table: tableScreen,
  panel: panelScreen,
  asksInPrivate: stopsForCard,
  ending(viewer) {
    const story = viewer.view.justEnded?.story;
    return {
      text: story ? tell(viewer, story) : undefined,
      pictures: [resultPicture(viewer)],
    };
  },
  press: readPress,
  *hint(viewer) {
    return (yield* hint(viewer)).screen;
  },
  // Longest for the end of a hole, and then for a shot that has just been played.
  pause: ({ justEnded, phase }) =>
    justEnded ? 5000 : phase.kind === 'aim' && (phase.club === null || phase.planned) ? 2500 : 1500,
  explain: refusalScreen,
};

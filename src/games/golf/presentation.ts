import type { Translate } from '../../locale/translate.js';
import { parseCount } from '../../screens/custom-id.js';
import { highlightButton, replayButton } from '../../screens/past/replay.js';
import { reviewButton } from '../../screens/past/review.js';
import type { Presentation } from '../../screens/presentation.js';
import { COURSES } from './courses/courses.js';
import type { Golf } from './engine.js';
import { choiceCostOf, reviewPage } from './review/pages.js';
import type { Hole } from './rules/course/hole.js';
import { MAX_HOLES } from './rules/game.js';
import { stopsForCard } from './screens/card-help.js';
import type { Course } from './screens/course-book.js';
import { saveHoleButtons, titleOf } from './screens/course-book.js';
import { hint } from './screens/hint.js';
import { lesson } from './screens/lesson.js';
import { panelScreen } from './screens/panel.js';
import { resultPicture } from './screens/pictures.js';
import { readPress } from './screens/press.js';
import { refusalScreen } from './screens/refusals.js';
import { replayOf } from './screens/replay.js';
import { rulesScreen } from './screens/rules.js';
import { holesInBrief, standingsStyle } from './screens/standings.js';
import { tableScreen, tell } from './screens/table.js';
import { describeScore } from './screens/words.js';

export const golfPresentation: Presentation<Golf> = {
  name: (t) => t('golf-name'),
  pitch: (t) => t('golf-pitch'),
  playedOn: 'table',
  title: titleOf,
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
        ...COURSES.map(({ id }) => ({ name: (t: Translate) => t(`golf-course-${id}`), value: id })),
      ],
      orServersOwn: true,
    },
  ],
  readOptions(given, own) {
    const count = parseCount(given.holes) ?? 0;
    const holes = count >= 1 && count <= MAX_HOLES ? count : null;
    const course: Course | undefined = own
      ? { id: own.id, name: own.name, holes: own.content as Hole[] }
      : COURSES.find(({ id }) => id === given.course);
    if (course === undefined)
      return { holes, course: given.course === 'random' ? 'random' : 'designed' };
    const { holes: layout, ...named } = course;
    return { holes: Math.min(holes ?? MAX_HOLES, layout.length), course: 'random', layout, named };
  },
  describeOptions: (t, { holes, course, named }) => [
    ...(holes === null ? [] : [t('golf-lobby-holes', { count: holes })]),
    ...(course === 'random' && !named ? [t('golf-lobby-random')] : []),
  ],
  describeScore,
  tieBreak: (t) => t('golf-tie-break'),
  daily: { options: { holes: null, course: 'random', sameLuck: true }, summary: holesInBrief },
  standings: standingsStyle,
  rules: rulesScreen,
  lesson,
  table: tableScreen,
  panel: panelScreen,
  asksInPrivate: stopsForCard,
  ending(viewer) {
    const { t, gameId, view } = viewer;
    const story = view.justEnded?.story;
    return {
      text: story ? tell(viewer, story) : undefined,
      pictures: [resultPicture(viewer)],
      buttons: [
        reviewButton(t, gameId),
        replayButton(t, gameId),
        // Everyone plays a daily's holes, so showing one would spoil it.
        ...(view.options.sameLuck || !story
          ? []
          : [highlightButton(gameId, t('golf-shot-of-the-game'))]),
        ...saveHoleButtons(viewer),
      ],
    };
  },
  press: readPress,
  *hint(viewer) {
    return (yield* hint(viewer)).screen;
  },
  // Longest for the end of a hole, and then for a shot that has just been played.
  pause: ({ justEnded, phase }) =>
    justEnded ? 5000 : phase.kind === 'aim' && (phase.club === null || phase.planned) ? 2500 : 1500,
  review: reviewPage,
  choiceCost: { name: (t) => t('golf-choice-cost'), of: choiceCostOf },
  replay: replayOf,
  explain: refusalScreen,
};

import { parseCount } from '../../screens/custom-id.js';
import type { Presentation } from '../../screens/presentation.js';
import { count } from '../../screens/text/words.js';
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

const NAME = 'Roll In One';

export const golfPresentation: Presentation<Golf> = {
  name: NAME,
  pitch:
    'Golf with dice, for 1 to 5. Pick a club, roll until the ball lands, and race the others to the green.',
  playedOn: 'table',
  title: () => NAME,
  startOptions: [
    {
      kind: 'count',
      name: 'holes',
      description: 'How many; by default three to five',
      least: 1,
      most: MAX_HOLES,
    },
    {
      kind: 'choice',
      name: 'course',
      description: 'Who builds the holes',
      choices: [
        { name: 'The players, in turn', value: 'designed' },
        { name: 'Random', value: 'random' },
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
  describeOptions: ({ holes, course }) => [
    ...(holes === null ? [] : [count(holes, 'hole')]),
    ...(course === 'random' ? ['Holes are built for you'] : []),
  ],
  describeScore,
  tieBreak: 'A tie goes to whoever took fewer cubes.',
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

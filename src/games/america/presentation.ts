import type { Presentation } from '../../screens/presentation.js';
import type { America } from './engine.js';
import { DEFAULT_MAP, MAPS, mapById } from './maps/maps.js';
import { reviewPage } from './review/pages.js';
import { adviceScreen, doneScreen } from './screens/advice.js';
import { lesson } from './screens/lesson.js';
import { panelScreen } from './screens/panel.js';
import { readPress } from './screens/press.js';
import { refusalScreen } from './screens/refusals.js';
import { rulesScreen } from './screens/rules.js';
import { describeCrosses } from './screens/sheet-in-words.js';
import { sheetScreen } from './screens/sheets.js';
import { squares, standingsStyle } from './screens/standings.js';
import { endingOf, tableScreen } from './screens/table.js';

export const americaPresentation: Presentation<America> = {
  name: 'Rolling America',
  pitch:
    'Everyone writes the same dice on their own map. Neighbors may differ by at most 1, and the fewest crosses wins.',
  playedOn: 'panel',
  title: ({ map }) => mapById(map).title,
  startOptions: [
    {
      kind: 'choice',
      name: 'map',
      description: 'The sheet to play on',
      choices: standingsStyle.maps.map(({ id, name }) => ({ name, value: id })),
      serverDefault: true,
    },
    {
      kind: 'choice',
      name: 'powers',
      description: 'A house rule: which powers are in play',
      choices: [
        { name: 'Color change, guard and dupe', value: 'all' },
        { name: 'Color change only', value: 'color-change' },
      ],
    },
    {
      kind: 'flag',
      name: 'confirm',
      description: 'End each roll with a Done button, against mis-taps',
    },
  ],
  readOptions(given) {
    const map = MAPS.find(({ id }) => id === given.map) ?? DEFAULT_MAP;
    const powers =
      given.powers === 'all' || given.powers === 'color-change' ? given.powers : map.powers;
    return { map: map.id, powers, confirm: given.confirm === 'true' };
  },
  describeOptions: ({ map, powers, confirm }) => [
    ...(powers === mapById(map).powers
      ? []
      : [powers === 'all' ? 'House rule: guards and dupes too' : 'House rule: color changes only']),
    ...(confirm ? ['Rolls end with a Done button'] : []),
  ],
  describeScore: describeCrosses,
  tieBreak: 'A tie goes to whoever spent fewer powers.',
  daily: {
    options: { map: DEFAULT_MAP.id, powers: DEFAULT_MAP.powers, confirm: false },
    summary: squares,
  },
  standings: standingsStyle,
  rules: rulesScreen,
  table: tableScreen,
  panel: panelScreen,
  ending: endingOf,
  look: sheetScreen,
  lesson,
  press: readPress,
  forcedMove: doneScreen,
  hint: adviceScreen,
  review: reviewPage,
  explain: refusalScreen,
};

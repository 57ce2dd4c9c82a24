import type { Presentation } from '../../screens/presentation.js';
import type { America } from './engine.js';
import { DEFAULT_MAP, MAPS, mapById } from './maps/maps.js';
import { mapName, mapTitle } from './maps/names.js';
import { reviewPage } from './review/pages.js';
import { adviceScreen, doneScreen } from './screens/advice.js';
import { lesson } from './screens/lesson.js';
import { panelScreen } from './screens/panel.js';
import { readPress } from './screens/press.js';
import { refusalScreen } from './screens/refusals.js';
import { rulesScreen } from './screens/rules.js';
import { describeCrosses } from './screens/sheet-in-words.js';
import { sheetScreen } from './screens/sheets.js';
import { OFFERED_MAPS, squares, standingsStyle } from './screens/standings.js';
import { endingOf, tableScreen } from './screens/table.js';

export const americaPresentation: Presentation<America> = {
  name: (t) => t('america-name'),
  pitch: (t) => t('america-pitch'),
  playedOn: 'panel',
  title: (t, { map }) => mapTitle(t, mapById(map)),
  startOptions: [
    {
      kind: 'choice',
      name: 'map',
      description: (t) => t('america-option-map'),
      choices: OFFERED_MAPS.map((map) => ({ name: (t) => mapName(t, map), value: map.id })),
      serverDefault: true,
    },
    {
      kind: 'choice',
      name: 'powers',
      description: (t) => t('america-option-powers'),
      choices: [
        { name: (t) => t('america-option-powers-all'), value: 'all' },
        { name: (t) => t('america-option-powers-color-change'), value: 'color-change' },
      ],
    },
    {
      kind: 'flag',
      name: 'confirm',
      description: (t) => t('america-option-confirm'),
    },
  ],
  readOptions(given) {
    const map = MAPS.find(({ id }) => id === given.map) ?? DEFAULT_MAP;
    const powers =
      given.powers === 'all' || given.powers === 'color-change' ? given.powers : map.powers;
    return { map: map.id, powers, confirm: given.confirm === 'true' };
  },
  describeOptions: (t, { map, powers, confirm }) => [
    ...(powers === mapById(map).powers ? [] : [t(`america-house-rule-${powers}`)]),
    ...(confirm ? [t('america-confirming')] : []),
  ],
  describeScore: describeCrosses,
  tieBreak: (t) => t('america-tie-break'),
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

import type { Presentation } from '../../screens/presentation.js';
import type { America } from './engine.js';
import type { MapFile } from './maps/map-file.js';
import { DEFAULT_MAP, MAPS, mapOf } from './maps/maps.js';
import { mapName, mapTitle } from './maps/names.js';
import { choiceCostOf, reviewPage } from './review/pages.js';
import { adviceScreen, doneScreen } from './screens/advice.js';
import { lesson } from './screens/lesson.js';
import { panelScreen } from './screens/panel.js';
import { readPress } from './screens/press.js';
import { refusalScreen } from './screens/refusals.js';
import { replayOf } from './screens/replay.js';
import { rulesScreen } from './screens/rules.js';
import { describeCrosses } from './screens/sheet-in-words.js';
import { sheetScreen } from './screens/sheets.js';
import { OFFERED_MAPS, squares, standingsStyle } from './screens/standings.js';
import { endingOf, tableScreen } from './screens/table.js';

export const americaPresentation: Presentation<America> = {
  name: (t) => t('america-name'),
  pitch: (t) => t('america-pitch'),
  playedOn: 'panel',
  title: (t, options) => mapTitle(t, mapOf(options)),
  startOptions: [
    {
      kind: 'choice',
      name: 'map',
      description: (t) => t('america-option-map'),
      choices: OFFERED_MAPS.map((map) => ({ name: (t) => mapName(t, map), value: map.id })),
      serverDefault: true,
      orServersOwn: true,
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
  readOptions(given, own) {
    const carried = own?.content as MapFile | undefined;
    const map = own
      ? mapOf({ map: own.id, carried })
      : (MAPS.find(({ id }) => id === given.map) ?? DEFAULT_MAP);
    const powers =
      given.powers === 'all' || given.powers === 'color-change' ? given.powers : map.powers;
    return { map: map.id, powers, confirm: given.confirm === 'true', ...(carried && { carried }) };
  },
  describeOptions: (t, options) => [
    ...(options.powers === mapOf(options).powers
      ? []
      : [t(`america-house-rule-${options.powers}`)]),
    ...(options.confirm ? [t('america-confirming')] : []),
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
  choiceCost: { name: (t) => t('america-choice-cost'), of: choiceCostOf },
  replay: replayOf,
  explain: refusalScreen,
};

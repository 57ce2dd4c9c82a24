import type { Translate } from '../../../locale/translate.js';
import type { Screen } from '../../../screens/screen.js';
import { defuse } from '../../../screens/text/user-text.js';
import { lines } from '../../../screens/text/words.js';
import { DEFAULT_MAP, mapOf } from '../maps/maps.js';
import { mapTitle } from '../maps/names.js';
import { rulesScene } from '../pictures/rules.js';
import type { Options } from '../rules/game.js';
import { nounOf, SYMBOLS, sentences } from './words.js';

export function rulesScreen(t: Translate, options?: Options): Screen {
  const map = options ? mapOf(options) : DEFAULT_MAP;
  const { powers } = options ?? map;
  const noun = nounOf(map);
  const alt = sentences(t('america-rules-alt'), powers === 'all' && t('america-rules-alt-guard'));
  return {
    text: lines(
      `## 📖 ${defuse(mapTitle(t, map))}`,
      t('america-rules-goal'),
      `- ${t('america-rules-color', { ...noun, wild: SYMBOLS.wild })}`,
      `- ${t(map.hasSeaLinks ? 'america-rules-touching-linked' : 'america-rules-touching', noun)}`,
      `- ${t('america-rules-cross', { ...noun, rounds: map.rounds })}`,
      `- ${t(`america-rules-powers-${powers}`)}`,
      `-# ${t('america-rules-credit')}`,
    ),
    pictures: [
      {
        name: 'rules',
        alt,
        key: `america:rules:${powers}:${t.locale}`,
        scene: () => rulesScene(t, powers),
      },
    ],
  };
}

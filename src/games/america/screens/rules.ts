import type { Screen } from '../../../screens/screen.js';
import { lines } from '../../../screens/text/words.js';
import { DEFAULT_MAP, mapById } from '../maps/maps.js';
import { rulesScene } from '../pictures/rules.js';
import type { Options } from '../rules/game.js';
import { SYMBOLS } from './words.js';

export function rulesScreen(options?: Options): Screen {
  const map = options ? mapById(options.map) : DEFAULT_MAP;
  const { powers } = options ?? map;
  const { one, many } = map.noun;
  const alt = `Beside a 3, a 4 fits and a 5 does not.${powers === 'all' ? ' A guarded 6 does, in a circle.' : ''}`;
  return {
    text: lines(
      `## 📖 ${map.title}`,
      'Everyone writes the same dice. **Fewest crosses wins.**',
      `- A die goes in an empty ${one} of **its color**; ${SYMBOLS.wild} goes anywhere.`,
      `- Touching ${many}${map.hasSeaLinks ? ', linked ones too,' : ''} **differ by at most 1**.`,
      `- If it fits nowhere, **cross** one out. After eight rounds, empty ${many} are crosses too.`,
      powers === 'all'
        ? '- Three times each: **color change** (any region), **guard** (ignore neighbors), **dupe** (write twice).'
        : '- Three times, a **color change** lets a die go in any region.',
      '-# An unofficial adaptation of the game by Hisashi Hayashi.',
    ),
    pictures: [
      { name: 'rules', alt, key: `america:rules:${powers}`, scene: () => rulesScene(powers) },
    ],
  };
}

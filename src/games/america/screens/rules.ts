import { seededDice } from '../../../engine/dice.js';
import type { Picture, Screen } from '../../../screens/screen.js';
import { lines } from '../../../screens/text/words.js';
import { plainMove } from '../computer/plain-move.js';
import { DEFAULT_MAP, mapById } from '../maps/maps.js';
import type { Options } from '../rules/game.js';
import { play, setUp } from '../rules/game.js';
import { viewOf } from '../rules/view.js';
import { aimOf } from './aim.js';
import { ownSheet } from './sheets.js';
import { SYMBOLS } from './words.js';

const EXAMPLE_ROLLS = 4;

export function rulesScreen(options?: Options): Screen {
  const map = options ? mapById(options.map) : DEFAULT_MAP;
  const { powers } = options ?? map;
  const { one, many } = map.noun;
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
    pictures: [example({ map: map.id, powers, confirm: false })],
  };
}

/** A sheet a few rolls into a game, with the places for its next die lit. */
function example(options: Options): Picture {
  const dice = seededDice('example', 0);
  let game = setUp(options, 1, dice);
  while (game.roll < EXAMPLE_ROLLS) {
    const ruling = play(game, 0, plainMove(viewOf(game, 0)));
    if (!ruling.ok) throw new Error('A plain move was refused');
    game = ruling.value;
  }
  const view = viewOf(game, 0);
  if (view.hand === null) throw new Error('The example has ended');
  const aim = aimOf(mapById(options.map), view.hand, undefined);
  return ownSheet({ view, seats: [{ name: 'An example', username: '' }] }, view.hand, aim);
}

import type { Screen } from '../../../screens/screen.js';
import { lines, list } from '../../../screens/text/words.js';
import { DEFAULT_MAP, MAPS, mapById } from '../maps/maps.js';
import { ROLLS_PER_ROUND, ROUNDS } from '../rules/dice.js';
import type { Options } from '../rules/game.js';
import type { GameMap } from '../rules/map.js';
import { SYMBOLS } from './words.js';

const DICE_PER_GAME = 2 * ROLLS_PER_ROUND * ROUNDS;

export function rulesScreen(options?: Options): Screen {
  const map = options ? mapById(options.map) : DEFAULT_MAP;
  const allPowers = (options ?? map).powers === 'all';
  const { one, many } = map.noun;
  const otherMaps = MAPS.filter((other) => other !== map).map(({ name }) => name);
  return {
    text: lines(
      `## 📖 ${map.title}`,
      'Fill your map with numbers. **Fewest crosses wins.**',
      '### Each roll',
      'Two dice come out of the bag, and everyone writes both on their own map, in either order.',
      `- A die goes in an empty ${one} of **its own color**. The ${SYMBOLS.wild} wild die goes anywhere.`,
      `- Numbers in touching ${many} may **differ by at most 1**: beside a 3, only a 2, 3 or 4.`,
      map.hasSeaLinks && `- Two ${many} joined by a **line across the sea** count as touching.`,
      `- A die that fits somewhere must be written. If it fits nowhere, **cross out** an empty ${one} of its color.`,
      `- If its color has no empty ${one}, skip it.`,
      ...(allPowers
        ? [
            '### Powers: three of each per game',
            '- **Color change:** write the die in any region.',
            '- **Guard:** circle the number. It ignores its neighbors, and they ignore it for good.',
            '- **Dupe:** write the die twice.',
            'You may combine them on one die.',
          ]
        : ['### Color changes: three per game', 'Spend one to write a die in any region.']),
      '### The end',
      `Three rolls make a round; then all seven dice go back in the bag. After eight rounds every empty ${one} gets a cross. A tie goes to whoever spent fewer powers.`,
      '',
      `💡 Put 1s and 6s where they have few neighbors, and ${powerTip(map, allPowers)}.`,
      otherMaps.length > 0 &&
        `-# For another sheet, give \`/america start\` a \`map\`: ${list(otherMaps, 'or')}.`,
      '-# Tap **Play** on the table, or type `/america place`. An unofficial adaptation of the game by Hisashi Hayashi.',
    ),
  };
}

function powerTip({ areas, noun }: GameMap, allPowers: boolean): string {
  if (!allPowers) return 'keep your color changes for dice that fit nowhere';
  return areas.length > DICE_PER_GAME
    ? `spend your dupes: ${DICE_PER_GAME} dice cannot fill ${areas.length} ${noun.many}`
    : `keep your guards for ${noun.many} that no number fits`;
}

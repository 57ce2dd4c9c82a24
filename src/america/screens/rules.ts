import type { Screen } from '../../screens/screen.js';
import { lines } from '../../screens/words.js';
import { SYMBOLS } from './words.js';

export function rulesScreen(): Screen {
  return {
    text: lines(
      '## 📖 Rolling America',
      'Fill your map with numbers. **Fewest crosses wins.**',
      '### Each roll',
      'Two dice come out of the bag, and everyone writes both on their own map, in either order.',
      `- A die goes in an empty state of **its own color**. The ${SYMBOLS.wild} wild die goes anywhere.`,
      '- Numbers in touching states may **differ by at most 1**: beside a 3, only a 2, 3 or 4.',
      '- A die that fits somewhere must be written. If it fits nowhere, **cross out** an empty state of its color.',
      '- If its color has no empty state, skip it.',
      '### Powers: three of each per game',
      '- **Color change:** write the die in any region.',
      '- **Guard:** circle the number. It ignores its neighbors, and they ignore it for good.',
      '- **Dupe:** write the die twice.',
      'You may combine them on one die.',
      '### The end',
      'Three rolls make a round; then all seven dice go back in the bag. After eight rounds every empty state gets a cross. A tie goes to whoever spent fewer powers.',
      '',
      '💡 Put 1s and 6s where they have few neighbors, and spend your dupes: 48 dice cannot fill 50 states.',
      '-# Tap **Play** on the table, or type `/america place`. An unofficial adaptation of the game by Hisashi Hayashi.',
    ),
  };
}

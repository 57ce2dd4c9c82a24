import type { Screen } from '../../../screens/screen.js';
import { lines } from '../../../screens/text/words.js';
import { clubsScene } from '../pictures/clubs.js';
import { CLUBS, FACES } from '../rules/shot/clubs.js';
import { clubName, faceName } from './words.js';

export function rulesScreen(): Screen {
  const dice = CLUBS.map((club) => `${clubName(club)}: ${FACES[club].map(faceName).join(', ')}.`);
  return {
    text: lines(
      '## 📖 Roll In One',
      'Race to the green. You score a point for each player ahead of you, and each penalty cube. **Fewest wins.**',
      '- Roll until the ball lands. A **number** flies one hex, and lands unless it beats the last. **Dots** fly that far and land.',
      '- **Fairway** rolls on a hex, **sand** wastes a roll, **trees** stop a ▲.',
      '- **Water** and **out of bounds** cost a cube. Balls push balls.',
      "-# An unofficial adaptation of the game by Randy O'Connor.",
    ),
    pictures: [{ name: 'clubs', alt: dice.join(' '), key: 'clubs', scene: clubsScene }],
  };
}

import type { Screen } from '../../../screens/screen.js';
import { lines } from '../../../screens/text/words.js';
import { clubsScene } from '../pictures/clubs.js';
import { CLUBS, FACES } from '../rules/shot/clubs.js';
import { clubName, faceName } from './words.js';

/** What the picture's key says. */
const KEY = [
  'A number flies one hex, and lands unless it is a new high. Dots fly one hex each, and land.',
  'A carry flies one hex. So does a curve, after you steer. A ▲ over trees drops the ball.',
  'A fairway rolls the ball on a hex. Sand wastes the first roll, except with the Wedge.',
  'Water and out of bounds cost a cube. A ball that lands on another pushes it.',
];

export function rulesScreen(): Screen {
  const dice = CLUBS.map((club) => `${clubName(club)}: ${FACES[club].map(faceName).join(', ')}.`);
  return {
    text: lines(
      "**📖 Roll In One**, adapted unofficially from Randy O'Connor.",
      'Aim, and roll until the ball lands. Once one is on the green, the round is played out: you score a point for each player ahead, and for each penalty cube. **Fewest wins.**',
      '-# Alone, you play against par. See **My cards**.',
    ),
    pictures: [
      {
        name: 'clubs',
        alt: dice.join(' '),
        key: 'clubs',
        words: () => lines(...dice, ...KEY),
        scene: clubsScene,
      },
    ],
  };
}

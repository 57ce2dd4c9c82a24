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
      'Race your ball to the green. Strokes do not count: **fewest points wins.**',
      '### A shot',
      "Pick a direction and a club, then roll that club's die until the ball lands. You cannot choose to stop.",
      '- A **number** flies one hex. If it is no higher than an earlier number of this shot, the ball lands there.',
      '- A **carry** flies one hex. A **curve** too, after you steer left, right or straight on.',
      '- **Dots** fly one hex each, and land.',
      '- A **▲** rolled over trees drops the ball at once.',
      '### Where it lands',
      '- **Fairway:** it rolls one more hex. **Sand:** your next first roll goes nowhere, except with the Wedge.',
      '- **Water** or **out of bounds:** a penalty cube.',
      '- **On another ball:** it pushes that ball a hex, perhaps into the water.',
      '### Scoring',
      'Once a ball rests on the green, the round is played out. You score a point for each cube, and one for each player home before you or nearer the green. Alone, you play shots plus cubes against par.',
      '### And',
      'Players take turns to build a hole, or tap **Surprise me**. **My cards** shows your golfer and your secret caddie cards.',
      "-# An unofficial adaptation of the game by Randy O'Connor, with dice, tiles and cards of our own.",
    ),
    pictures: [{ name: 'clubs', alt: dice.join(' '), key: 'clubs', scene: clubsScene }],
  };
}

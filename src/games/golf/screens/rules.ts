import type { Translate } from '../../../locale/translate.js';
import type { Screen } from '../../../screens/screen.js';
import { lines } from '../../../screens/text/words.js';
import { clubsScene } from '../pictures/clubs.js';
import { CLUBS, FACES } from '../rules/shot/clubs.js';
import { clubName, faceName } from './words.js';

/** What the picture's key says. */
const KEY = ['numbers', 'arrows', 'ground', 'cubes'] as const;

export function rulesScreen(t: Translate): Screen {
  const dice = CLUBS.map((club) => {
    const faces = FACES[club].map((face) => faceName(t, face)).join(', ');
    return t('golf-rules-die', { club: clubName(t, club), faces });
  });
  return {
    text: lines(
      t('golf-rules-credit', { title: `**📖 ${t('golf-name')}**` }),
      t('golf-rules-summary'),
      `-# ${t('golf-rules-alone')}`,
    ),
    pictures: [
      {
        name: 'clubs',
        alt: dice.join(' '),
        key: `clubs:${t.locale}`,
        words: () => lines(...dice, ...KEY.map((part) => t(`golf-rules-${part}`))),
        scene: () => clubsScene(t),
      },
    ],
  };
}

import { drawableName, drawableText } from '../../drawing/names.js';
import type { Translate } from '../../locale/translate.js';
import type { Picture } from '../screen.js';
import type { Named } from '../text/user-text.js';
import { plainName } from '../text/user-text.js';
import type { Podium } from './podium-scene.js';
import { podiumScene } from './podium-scene.js';

// Alt text holds 1,024 characters.
const MOST_TOLD = 6;

export interface Winner {
  readonly place: number;
  readonly person: Named;
  readonly score: string;
}

export type Winners = Omit<Podium, 'winners' | 'more'> & { readonly winners: readonly Winner[] };

/** `title` and `note` may hold what people have typed. */
export function podiumPicture(
  t: Translate,
  title: string,
  note: string,
  given: readonly Winners[],
): Picture {
  const podiums = given.map((podium) => ({
    ...podium,
    more: podium.winners.slice(3).filter(({ place }) => place === podium.winners[2]?.place).length,
    winners: podium.winners
      .slice(0, 3)
      .map(({ place, person, score }) => ({ place, score, name: drawableName(person) })),
  }));
  const told = given.map(({ title: game, note, winners }) => {
    const places = winners
      .filter(({ place }) => place <= 3)
      .slice(0, MOST_TOLD)
      .map(({ place, person, score }) =>
        t('event-alt-place', { place: t.ordinal(place), name: plainName(person), score }),
      );
    return [game, ...places, note].filter(Boolean).join('; ');
  });
  return {
    name: 'podium',
    alt: t('event-alt-podium', { title: `${title} · ${note}`, places: told.join('. ') }),
    key: JSON.stringify([title, note, podiums]),
    scene: () => podiumScene(drawableText(title), note, podiums),
  };
}

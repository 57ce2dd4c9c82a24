import type { Translate } from '../locale/translate.js';
import { makeCustomId } from './custom-id.js';
import type { Screen } from './screen.js';

export function myDataScreen(
  t: Translate,
  userId: string,
  held: Readonly<Record<string, readonly object[]>>,
): Screen {
  if (Object.values(held).flat().length === 0) return { text: t('privacy-nothing-held') };
  // A line per game: readable, and a third the size of indented JSON.
  const lists = Object.entries(held).map(
    ([name, items]) => `"${name}":[\n${items.map((item) => JSON.stringify(item)).join(',\n')}\n]`,
  );
  return {
    text: t('privacy-all-held', { games: held.games?.length ?? 0 }),
    file: {
      name: 'dicebag-data.json',
      text: `{"userId":${JSON.stringify(userId)},${lists.join()}}\n`,
    },
  };
}

export function erasedGameScreen(t: Translate): Screen {
  return { text: t('privacy-game-erased') };
}

export function forgetScreen(t: Translate, userId: string): Screen {
  return {
    text: t('privacy-forget-warning'),
    rows: [
      [{ id: makeCustomId('forget', userId), label: t('privacy-forget-button'), style: 'danger' }],
    ],
  };
}

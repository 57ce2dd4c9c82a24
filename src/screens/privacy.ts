import { makeCustomId } from './custom-id.js';
import type { Screen } from './screen.js';
import { count } from './text/words.js';

export const FORGOTTEN =
  'Done: Dicebag holds nothing about you. If you play again, you start afresh.';

export function myDataScreen(
  userId: string,
  held: Readonly<Record<string, readonly object[]>>,
): Screen {
  if (Object.values(held).flat().length === 0) return { text: 'Dicebag holds nothing about you.' };
  // A line per game: readable, and a third the size of indented JSON.
  const lists = Object.entries(held).map(
    ([name, items]) => `"${name}":[\n${items.map((item) => JSON.stringify(item)).join(',\n')}\n]`,
  );
  return {
    text: `Here is all that Dicebag holds about you: ${count(held.games?.length ?? 0, 'game')}. \`/dicebag forget-me\` erases it.`,
    file: {
      name: 'dicebag-data.json',
      text: `{"userId":${JSON.stringify(userId)},${lists.join()}}\n`,
    },
  };
}

export const ERASED_GAME: Screen = { text: 'This game is closed, and its record has been erased.' };

export function forgetScreen(userId: string): Screen {
  return {
    text: 'This erases your name, results and standings in **every** server, and takes you out of the games you are in. Other players keep their results. It cannot be undone.',
    rows: [[{ id: makeCustomId('forget', userId), label: 'Erase my data', style: 'danger' }]],
  };
}

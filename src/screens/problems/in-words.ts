import type { Screen } from '../screen.js';
import { defuse } from '../text/user-text.js';
import { lines } from '../text/words.js';

/** What an embed holds. */
const ROOM = 4000;

const WHY = {
  barred: 'Discord does not let me attach files here',
  undrawn: 'I could not draw the picture',
};

export function inWords({ pictures = [], file, ...screen }: Screen, why: keyof typeof WHY): Screen {
  if (file) return { text: `${WHY[why]}. Ask again in a direct message to me.` };
  const text = lines(screen.text, `-# ⚠️ ${WHY[why]}, so here it is in words.`);
  return withoutPictures({ ...screen, pictures, text });
}

/** With each picture's description in its place, for as many lines as fit. The question stays last. */
export function withoutPictures({ pictures = [], ...screen }: Screen): Screen {
  const told: string[] = [];
  for (const line of pictures.flatMap(({ alt, words }) => (words?.() ?? alt).split('\n'))) {
    const quoted = `> ${defuse(line)}`;
    if (lines(...told, quoted, screen.text).length <= ROOM) told.push(quoted);
  }
  return { ...screen, text: lines(...told, screen.text) };
}

import type { Screen } from '../screen.js';
import { defuse } from '../text/user-text.js';
import { lines } from '../text/words.js';

/** What an embed holds. */
const ROOM = 4000;

const WHY = {
  barred: 'Discord does not let me attach files here',
  undrawn: 'I could not draw the picture',
};

/** The screen with each picture's description in its place, for as many as fit. */
export function inWords({ pictures = [], file, ...screen }: Screen, why: keyof typeof WHY): Screen {
  if (file) return { text: `${WHY[why]}. Ask again in a direct message to me.` };
  let text = lines(screen.text, `-# ⚠️ ${WHY[why]}, so here it is in words.`);
  for (const { alt } of pictures) {
    const longer = lines(text, `> ${defuse(alt)}`);
    if (longer.length <= ROOM) text = longer;
  }
  return { ...screen, text };
}

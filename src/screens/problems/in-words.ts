import type { Translate } from '../../locale/translate.js';
import type { Screen } from '../screen.js';
import { defuse } from '../text/user-text.js';
import { lines } from '../text/words.js';

/** What an embed holds. */
const ROOM = 4000;

export type WhyInWords = 'barred' | 'undrawn';

export function inWords(
  t: Translate,
  { pictures = [], file, ...screen }: Screen,
  why: WhyInWords,
): Screen {
  if (file) return { text: t(`no-file-${why}`) };
  const text = lines(screen.text, `-# ⚠️ ${t(`in-words-${why}`)}`);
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

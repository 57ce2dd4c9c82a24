import { hasGlyph } from './fonts.js';

const NAMELESS = 'Player';

/** The display name as far as our font can draw it, or the username if most of it would be lost. */
export function drawableName(player: { readonly name: string; readonly username: string }): string {
  const name = drawableText(player.name);
  const kept = countLetters(name);
  if (kept > 0 && kept * 2 > countLetters(player.name.normalize('NFKC'))) return name;
  return drawableText(player.username) || NAMELESS;
}

/** Turns 𝓯𝓪𝓷𝓬𝔂 letters into plain ones, sheds accents that the font lacks and drops the rest. */
export function drawableText(text: string): string {
  return [...text.normalize('NFC').replace(/\s/gu, ' ')]
    .map((character) => (isDrawable(character) ? character : plainForm(character)))
    .join('')
    .replace(/ +/g, ' ')
    .trim();
}

function plainForm(character: string): string {
  return [...character.normalize('NFKD')].filter(isDrawable).join('');
}

// The font has some loose accents and invisible characters, but they pile up or reorder text.
function isDrawable(character: string): boolean {
  return hasGlyph(character) && !/[\p{M}\p{C}]/u.test(character);
}

function countLetters(text: string): number {
  return text.match(/[\p{L}\p{N}]/gu)?.length ?? 0;
}

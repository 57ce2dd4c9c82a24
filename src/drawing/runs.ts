import { LRUCache } from 'lru-cache';
import { cached } from '../engine/cache.js';
import { hasGlyph, MAIN_TYPEFACE, type Typeface, typefaceOf } from './fonts.js';

/** A stretch of text that one typeface has all of. */
export interface Run {
  readonly text: string;
  readonly typeface: Typeface;
}

// A narrow space, as in the French 1 234, would vanish on a phone.
const ODD_SPACE = /[^\S\u00a0\u3000\ufeff]/u;

const known = new LRUCache<string, readonly Run[]>({ max: 2000 });

/** Such text needs no look at any font. */
export function isAscii(text: string): boolean {
  return /^[ -~]+$/.test(text);
}

/** From left to right, less what no font has. */
export function runsOf(text: string): readonly Run[] {
  if (isAscii(text)) return [{ text, typeface: MAIN_TYPEFACE }];
  return cached(known, text, () => split(text));
}

/** The character if a font has it, or else its plain form, which the fonts may lack as well. */
export function nearestForm(character: string): string {
  if (ODD_SPACE.test(character)) return ' ';
  if (hasGlyph(character)) return character;
  return [...character.normalize('NFKC')]
    .map((plain) => (hasGlyph(plain) ? plain : plain.normalize('NFD').replace(/\p{M}/gu, '')))
    .join('');
}

function split(text: string): Run[] {
  const runs: { text: string; typeface: Typeface }[] = [];
  for (const character of [...text.normalize('NFC')].map(nearestForm).join('')) {
    const typeface = typefaceOf(character);
    if (typeface === undefined) continue;
    const last = runs.at(-1);
    if (last?.typeface === typeface) last.text += character;
    else runs.push({ text: character, typeface });
  }
  return runs;
}

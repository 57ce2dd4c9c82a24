import { LRUCache } from 'lru-cache';
import { cached } from '../engine/cache.js';
import { canDraw, hasGlyph, MAIN_TYPEFACE } from './fonts.js';
import { nearestForm } from './runs.js';

const NAMELESS = '?';

// Alphabetic takes in 🅱, which is read as a letter. Accents and blank fillers are not missed.
const LETTER = /(?![\p{M}\p{Default_Ignorable_Code_Point}])[\p{Alphabetic}\p{N}]/u;
// The Japanese font has many of these, but they are no reason to load it.
const FANCY = /[\p{So}０-９Ａ-Ｚａ-ｚ]/u;

/** The display name, or the username if a letter or digit would be lost or the name has none. */
export function drawableName(player: { readonly name: string; readonly username: string }): string {
  const name = wholeText(player.name);
  return LETTER.test(name) ? name : wholeText(player.username) || NAMELESS;
}

/** Turns 𝓯𝓪𝓷𝓬𝔂 letters into plain ones, and drops decorations and all that the fonts lack. */
export function drawableText(text: string): string {
  return tidy(plainCharacters(text).filter(isKept));
}

const wholeTexts = new LRUCache<string, string>({ max: 4000 });

/** Empty unless every letter and digit can be drawn. */
function wholeText(text: string): string {
  return cached(wholeTexts, text, () => {
    const characters = plainCharacters(text);
    const isLost = (character: string): boolean => LETTER.test(character) && !isKept(character);
    return characters.some(isLost) ? '' : tidy(characters.filter(isKept));
  });
}

function plainCharacters(text: string): string[] {
  return [...text.normalize('NFC').replace(/\s/gu, ' ')].flatMap((character) => [
    ...(isFancy(character) ? character.normalize('NFKC') : nearestForm(character)),
  ]);
}

function isFancy(character: string): boolean {
  return FANCY.test(character) && !canDraw(MAIN_TYPEFACE, character);
}

function isKept(character: string): boolean {
  return !isFancy(character) && hasGlyph(character);
}

function tidy(characters: readonly string[]): string {
  return characters.join('').replace(/ +/g, ' ').trim();
}

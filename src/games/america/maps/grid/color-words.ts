import type { Thought } from '../../../../engine/thought.js';
import { Catalogue } from '../../../../locale/catalogue.js';
import { squash } from '../../../../screens/text/typed.js';
import { COLORS, type Color } from '../../rules/dice.js';

let known: ReadonlyMap<string, Color> | undefined;

/** In any of our languages. */
export function* colorNamed(word: string): Thought<Color | undefined> {
  const plain = squash(word);
  const inEnglish = COLORS.find((color) => color.toUpperCase() === plain);
  if (inEnglish) return inEnglish;
  known ??= yield* colorWords();
  return known.get(plain);
}

function* colorWords(): Thought<Map<string, Color>> {
  const words = new Map<string, Color>();
  const catalogue = new Catalogue(() => {});
  for (const locale of catalogue.locales) {
    yield;
    const t = catalogue.translate(locale);
    for (const color of COLORS) {
      for (const word of t.spellings(`america-color-${color}`)) words.set(squash(word), color);
    }
  }
  return words;
}

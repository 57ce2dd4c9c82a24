import { localesServed } from '../../src/discord/rest/localised.js';
import type { Catalogue } from '../../src/locale/catalogue.js';
import type { Phrase } from '../../src/locale/translate.js';
import type { StartOption } from '../../src/screens/presentation.js';

export type Setting = Extract<StartOption, { kind: 'choice' }>;

/** Stands for no choice. */
export const AUTO = 'auto';
const MOST_CHOICES = 25;

/** Each language is offered under its own name, so that anyone can find the way back to theirs. */
export function languageOption(catalogue: Catalogue, description: Phrase, auto: Phrase): Setting {
  const languages = localesServed(catalogue).map((locale) => {
    const name = new Intl.DisplayNames(locale, { type: 'language' }).of(locale);
    return { name: () => `${name} · ${locale}`, value: locale };
  });
  const choices = [{ name: auto, value: AUTO }, ...languages].slice(0, MOST_CHOICES);
  return { kind: 'choice', name: 'language', description, choices };
}

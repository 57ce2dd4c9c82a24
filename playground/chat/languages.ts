import type { Language, View } from '../protocol.js';
import { LOCALES, type Locale } from '../stand-in/locales.js';

const MAIN: readonly (Language & { readonly locale: Locale })[] = [
  { locale: 'en-US', name: 'English' },
  { locale: 'de', name: 'Deutsch' },
  { locale: 'es-ES', name: 'Español' },
  { locale: 'fr', name: 'Français' },
  { locale: 'pt-BR', name: 'Português' },
  { locale: 'ja', name: '日本語' },
  { locale: 'ru', name: 'Русский' },
];

export const LANGUAGES: View['languages'] = {
  main: MAIN,
  others: LOCALES.filter((locale) => !MAIN.some((main) => main.locale === locale))
    .map((locale) => ({ locale, name: ownName(locale) }))
    .sort((a, b) => a.name.localeCompare(b.name, 'en')),
};

function ownName(locale: Locale): string {
  const name = new Intl.DisplayNames(locale, { type: 'language' }).of(locale) ?? locale;
  return name.charAt(0).toLocaleUpperCase(locale) + name.slice(1);
}

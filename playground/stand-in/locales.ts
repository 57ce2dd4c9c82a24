import { Locale as DiscordLocale } from 'discord.js';

export type Locale = `${DiscordLocale}`;
export type Localizations = Readonly<Partial<Record<Locale, string>>> | null | undefined;

export const LOCALES: readonly Locale[] = Object.values(DiscordLocale);
export const DEFAULT_LOCALE: Locale = 'en-US';

const FALLBACKS: Partial<Record<Locale, Locale>> = {
  'en-US': 'en-GB',
  'en-GB': 'en-US',
  'es-419': 'es-ES',
};

/** What Discord's client shows in place of the default text, if anything. */
export function localized(texts: Localizations, locale: Locale): string | undefined {
  return texts?.[locale] ?? texts?.[FALLBACKS[locale] ?? locale];
}

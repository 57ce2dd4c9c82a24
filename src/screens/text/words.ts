import type { Translate } from '../../locale/translate.js';

const LISTS = {
  and: new Intl.ListFormat('en-GB', { type: 'conjunction' }),
  or: new Intl.ListFormat('en-GB', { type: 'disjunction' }),
};

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const ORDINAL_ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = {
  one: 'st',
  two: 'nd',
  few: 'rd',
};

/** "A, B and C", or "A, B and 7 more" past `most`. */
export function list(items: readonly string[], word: 'and' | 'or' = 'and', most = 8): string {
  const shown =
    items.length > most ? [...items.slice(0, most - 1), `${items.length - most + 1} more`] : items;
  return LISTS[word].format(shown);
}

export function count(number: number, one: string, many = `${one}s`): string {
  return `${number} ${number === 1 ? one : many}`;
}

export function ordinal(number: number): string {
  return `${number}${ORDINAL_ENDINGS[ORDINALS.select(number)] ?? 'th'}`;
}

export function medal(t: Translate, place: number): string {
  return ['🥇', '🥈', '🥉'][place - 1] ?? `**${t.ordinal(place)}**`;
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Joins the lines that apply. */
export function lines(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter((part) => typeof part === 'string').join('\n');
}

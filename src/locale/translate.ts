import { type FluentBundle, FluentNumber, type FluentVariable } from '@fluent/bundle';
import { cached } from '../engine/cache.js';
import type { Messages } from './messages.js';

export type MessageId = keyof Messages;
type ArgumentsOf<Id extends MessageId> = [Messages[Id]] extends [undefined] ? [] : [Messages[Id]];

/** Puts a message into one language. */
export interface Translate {
  <Id extends MessageId>(id: Id, ...args: ArgumentsOf<Id>): string;
  /** The name of its folder in `locales/`. */
  readonly locale: string;
  /** What is understood beside it, and stands in for what it lacks. */
  readonly english: Translate;
  /** For an id that only data can name, such as an area's. */
  optional(id: string): string | undefined;
  /** All the ways to type a thing in this language: its message, and then that message's `.aliases`. */
  spellings(id: string): string[];
  /** "A, B and C", or "A, B and 7 more" past `most`. */
  list(items: readonly string[], word?: 'and' | 'or', most?: number): string;
  number(value: number, digits?: number): string;
  /** Of a chance from 0 to 1. */
  percent(chance: number): string;
  ordinal(place: number): string;
  /** The UTC date of a time. */
  date(time: number): string;
  /** Its UTC month, with the year. */
  month(time: number): string;
  /** The weekday and the hour in a time zone. */
  clock(time: number, timeZone: string): string;
}

/** Words that are put off until their language is known. */
export type Phrase = (t: Translate) => string;

export type Report = (problem: { locale: string; id: string; reason: string }) => void;

/** Without `english`, it is English itself, and what it lacks comes out as its id. */
export function translator(bundle: FluentBundle, report: Report, english?: Translate): Translate {
  const [locale = ''] = bundle.locales;
  // Our English has no comma before "and", and puts the day before the month.
  const style = english ? locale : 'en-GB';
  const lists = {
    and: new Intl.ListFormat(style, { type: 'conjunction' }),
    or: new Intl.ListFormat(style, { type: 'disjunction' }),
  };
  const percents = new Intl.NumberFormat(style, { style: 'percent' });
  const dates = new Intl.DateTimeFormat(style, { dateStyle: 'long', timeZone: 'UTC' });
  const months = new Intl.DateTimeFormat(style, {
    month: 'long',
    year: 'numeric',
    timeZone: 'UTC',
  });
  const numbers = new Map<number, Intl.NumberFormat>();

  function format(id: string, args?: Record<string, FluentVariable>): string | undefined {
    const pattern = bundle.getMessage(id)?.value;
    const errors: Error[] = [];
    const text = pattern && bundle.formatPattern(pattern, args, errors);
    if (text && errors.length === 0) return text;
    report({ locale, id, reason: errors[0]?.message ?? 'It is missing, or cannot be parsed' });
    return undefined;
  }

  const translate = <Id extends MessageId>(id: Id, ...args: ArgumentsOf<Id>): string =>
    format(id, args[0]) ?? english?.(id, ...args) ?? id;
  const helpers: Omit<Translate, 'english'> = {
    locale,
    optional: (id) =>
      (english ?? t).spellings(id).length > 0 ? (format(id) ?? english?.optional(id)) : undefined,
    spellings(id) {
      const { value, attributes } = bundle.getMessage(id) ?? {};
      if (!value) return [];
      const aliases = attributes?.aliases ? bundle.formatPattern(attributes.aliases, null, []) : '';
      return [bundle.formatPattern(value, null, []), ...(aliases.match(/[^,\s][^,]*/g) ?? [])];
    },
    list(items, word = 'and', most = 8) {
      if (items.length <= most) return lists[word].format(items);
      const more = t('list-more', { count: items.length - most + 1 });
      return lists[word].format([...items.slice(0, most - 1), more]);
    },
    number(value, digits = 0) {
      const options = {
        minimumFractionDigits: digits,
        maximumFractionDigits: digits,
        useGrouping: false,
      };
      return cached(numbers, digits, () => new Intl.NumberFormat(style, options)).format(value);
    },
    percent: (chance) => percents.format(chance),
    ordinal(place) {
      // Fluent ignores `type` in a message's own NUMBER, and heeds it only on the argument.
      const options: Intl.PluralRulesOptions = { type: 'ordinal' };
      const text = format('ordinal', { place: new FluentNumber(place, options) });
      return text ?? english?.ordinal(place) ?? `${place}`;
    },
    date: (time) => dates.format(time),
    month: (time) => months.format(time),
    clock: (time, timeZone) =>
      new Date(time).toLocaleString(style, {
        weekday: 'long',
        hour: 'numeric',
        minute: '2-digit',
        timeZone,
      }),
  };
  const t: Translate = Object.assign(translate, helpers, { english: english as Translate });
  return Object.assign(t, { english: english ?? t });
}

// Written from locales/en-US by `npm run locales -- types`. Do not edit it.

type Value = string | number;

/** What each message must be told. */
export interface Messages {
  'list-more': { count: Value };
  'ordinal': { place: number };
  'typed-did-you-mean': { options: Value; typed: Value };
  'typed-unknown': { typed: Value };
  'typed-unknown-try': { options: Value; typed: Value };
  'typed-suggestion': { detail: Value; label: Value };
  'computer-name': { level: Value; number: number };
  'nameless-player': undefined;
  'how-to-play': undefined;
  'learn-by-playing': undefined;
}

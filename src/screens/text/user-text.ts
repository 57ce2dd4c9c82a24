import type { Person } from '../../sessions/people.js';

const NAME_LENGTH = 24;
const QUOTE_LENGTH = 40;
const ZERO_WIDTH_SPACE = '\u200b';
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });

export type Named = Pick<Person, 'name' | 'username'>;

/** For where Discord reads no markdown: labels, alt text, suggestions. */
export function plainName({ name, username }: Named): string {
  return tidy(name, NAME_LENGTH) || tidy(username, NAME_LENGTH) || '?';
}

export function showName(person: Named): string {
  return defuse(plainName(person));
}

/** What someone typed, fit to be said back. The message gives it its language's quotation marks. */
export function quote(typed: string): string {
  return defuse(tidy(typed, QUOTE_LENGTH));
}

/** A name that someone has given to a thing, as it is kept. Empty if nothing of it can be seen. */
export function givenName(typed: string, length: number): string {
  return tidy(typed, length);
}

/** One short line of visible characters, or nothing. */
function tidy(text: string, length: number): string {
  const line = text
    .normalize('NFC')
    .replace(/[\s\u2800\u3164\uffa0\u115f\u1160]+/gu, ' ')
    // The joiner stays, because emoji and several scripts are spelled with it.
    .replace(/(?!\u200d)[\p{Cc}\p{Cf}\p{Cs}]/gu, '')
    .replace(/(\p{M}{2})\p{M}+/gu, '$1')
    .trim();
  if (!/[\p{L}\p{N}\p{P}\p{S}]/u.test(line)) return '';
  if (line.length <= length) return line;
  let cut = '';
  for (const { segment } of graphemes.segment(line)) {
    if (cut.length + segment.length >= length) break;
    cut += segment;
  }
  return `${cut}…`;
}

/** Leaves nothing that Discord would format, link, or take for a mention. */
export function defuse(text: string): string {
  const escaped = text
    .replace(/[\\*_~`|<>[\]#]|^[-+]/g, '\\$&')
    .replace(/@|:(?=\S)|\.(?=\p{L}{2})|(?<=^\d+)\./gu, `$&${ZERO_WIDTH_SPACE}`);
  // Isolated, so that it cannot reorder the scores beside it.
  return RIGHT_TO_LEFT.test(escaped) ? `\u2068${escaped}\u2069` : escaped;
}

import { accept, type Ruling, refuse } from '../../engine/ruling.js';
import type { Translate } from '../../locale/translate.js';
import type { Choice, Screen } from '../screen.js';
import type { Spellings } from './typed.js';
import { completeTyped, readTyped } from './typed.js';
import { quote } from './user-text.js';

const CHOICE_LENGTH = 100;

export interface Word<Meaning> {
  readonly meaning: Meaning;
  /** What autocomplete sends back. */
  readonly value: string;
  /** Never a user's text: it is shown as markdown. */
  readonly label: string;
  /** Beside the label and the value. */
  readonly spellings?: Partial<Spellings>;
  /** Shown after the label in autocomplete. */
  readonly detail?: string;
  /** If false it is not offered, but still understood, so that the rules can say what is wrong. */
  readonly legal?: boolean;
}

/** All that an option can be told. */
export interface Vocabulary<Meaning> {
  readonly words: readonly Word<Meaning>[];
}

export function readWord<Meaning>(
  t: Translate,
  { words }: Vocabulary<Meaning>,
  text: string,
): Ruling<Meaning, Screen> {
  // What autocomplete sent back means what it offered, even where a name or a translation reads the same.
  const picked = words.find(({ value }) => value === text);
  const read = picked ? accept(picked) : readTyped(text, words, spell);
  if (read.ok) return accept(read.value.meaning);
  const listed = (some: readonly Word<Meaning>[]): string =>
    t.list(
      some.map(({ label }) => `**${label}**`),
      'or',
    );
  const [typed, legal] = [quote(text), words.filter(isLegal)];
  if (read.refusal.length > 0)
    return refuse({ text: t('typed-did-you-mean', { typed, options: listed(read.refusal) }) });
  return refuse({
    text:
      legal.length > 0
        ? t('typed-unknown-try', { typed, options: listed(legal) })
        : t('typed-unknown', { typed }),
  });
}

export function suggestWords(t: Translate, { words }: Vocabulary<unknown>, text: string): Choice[] {
  return completeTyped(text, words.filter(isLegal), spell).map(({ value, label, detail }) => ({
    name: (detail === undefined ? label : t('typed-suggestion', { label, detail })).slice(
      0,
      CHOICE_LENGTH,
    ),
    value,
  }));
}

function spell({
  value,
  label,
  spellings: { own = [], other = [] } = {},
}: Word<unknown>): Spellings {
  return { own: [label, ...own], other: [value, ...other] };
}

function isLegal({ legal = true }: Word<unknown>): boolean {
  return legal;
}

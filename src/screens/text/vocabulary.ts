import { accept, type Ruling, refuse } from '../../engine/ruling.js';
import type { Choice, Screen } from '../screen.js';
import { completeTyped, readTyped } from './typed.js';
import { quote } from './user-text.js';
import { list } from './words.js';

const CHOICE_LENGTH = 100;

export interface Word<Meaning> {
  readonly meaning: Meaning;
  /** What autocomplete sends back. */
  readonly value: string;
  /** Never a user's text: it is shown as markdown. */
  readonly label: string;
  readonly names?: readonly string[];
  /** Shown after the label in autocomplete. */
  readonly detail?: string;
  /** If false it is not offered, but still understood, so that the rules can say what is wrong. */
  readonly legal?: boolean;
}

/** All that an option can be told. */
export interface Vocabulary<Meaning> {
  readonly noun: string;
  readonly words: readonly Word<Meaning>[];
}

export function readWord<Meaning>(
  { noun, words }: Vocabulary<Meaning>,
  text: string,
): Ruling<Meaning, Screen> {
  const read = readTyped(text, words, namesOf);
  if (read.ok) return accept(read.value.meaning);
  const options = (some: readonly Word<Meaning>[]): string =>
    list(
      some.map(({ label }) => `**${label}**`),
      'or',
    );
  if (read.refusal.length > 0)
    return refuse({ text: `By ${quote(text)}, do you mean ${options(read.refusal)}?` });
  const legal = words.filter(isLegal);
  return refuse({
    text: `I know no ${noun} called ${quote(text)}.${legal.length > 0 ? ` Try ${options(legal)}.` : ''}`,
  });
}

export function suggestWords({ words }: Vocabulary<unknown>, text: string): Choice[] {
  return completeTyped(text, words.filter(isLegal), namesOf).map(({ value, label, detail }) => ({
    name: choiceName(label, detail),
    value,
  }));
}

function choiceName(label: string, detail: string | undefined): string {
  return (detail === undefined ? label : `${label} (${detail})`).slice(0, CHOICE_LENGTH);
}

function namesOf({ value, label, names = [] }: Word<unknown>): string[] {
  return [value, label, ...names];
}

function isLegal({ legal = true }: Word<unknown>): boolean {
  return legal;
}

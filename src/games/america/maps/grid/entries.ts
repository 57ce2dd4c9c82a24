import type { Thought } from '../../../../engine/thought.js';
import { givenName } from '../../../../screens/text/user-text.js';
import type { Color } from '../../rules/dice.js';
import { type Cell, unguardFormula } from './cells.js';
import { colorNamed } from './color-words.js';
import type { Place } from './faults.js';

/** What a cell says. */
interface Reading {
  readonly name: string;
  /** The same for names that differ only in case or spacing. */
  readonly key: string;
  readonly color?: Color;
  /** What follows a colon, where it is no color. It is then still part of the name. */
  readonly strayWord?: string;
}

export type Entry = Place & Reading;

/** Far longer than any name, and short enough to tidy quickly. */
const READ_LENGTH = 200;
/** What a Japanese keyboard types in its other mode: wide letters and colons, and narrow kana. */
const ODD_WIDTH = /[\uff01-\uff9f]+/g;

/** Leaves out the cells in which nothing can be seen. */
export function* entriesOf(cells: readonly Cell[]): Thought<Entry[]> {
  const readings = new Map<string, Reading>();
  const entries: Entry[] = [];
  for (const { row, column, text } of cells) {
    const reading = readings.get(text) ?? (yield* read(text));
    readings.set(text, reading);
    if (reading.name || reading.color) entries.push({ row, column, ...reading });
    yield;
  }
  return entries;
}

export function keyOf(name: string): string {
  return name.normalize('NFKC').toUpperCase().replace(/İ/g, 'I').replace(/\s/g, '');
}

function* read(text: string): Thought<Reading> {
  const plain = text.slice(0, READ_LENGTH).replace(ODD_WIDTH, (odd) => odd.normalize('NFKC'));
  const whole = unguardFormula(givenName(plain, READ_LENGTH));
  const [, before = whole, word = ''] = /^(.*?) ?: ?([^:]*)$/.exec(whole) ?? [];
  const color = word ? yield* colorNamed(word) : undefined;
  if (word && !color) return { name: whole, key: keyOf(whole), strayWord: word };
  return { name: before, key: keyOf(before), color };
}

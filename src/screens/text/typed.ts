import { distance } from 'fastest-levenshtein';
import { accept, type Ruling, refuse } from '../../engine/ruling.js';

const KANA_OFFSET = 'ア'.charCodeAt(0) - 'あ'.charCodeAt(0);

type NamesOf<Item> = (item: Item) => readonly string[];

/** The one item that the text names, or else the likeliest few, which may be none. */
export function readTyped<Item>(
  text: string,
  items: readonly Item[],
  namesOf: NamesOf<Item>,
): Ruling<Item, readonly Item[]> {
  const exact = items.filter((item) => namesOf(item).some((name) => squash(name) === squash(text)));
  const begun = exact.length > 0 ? exact : beginning(text, items, namesOf);
  const [only, ...others] = begun;
  if (only !== undefined && others.length === 0) return accept(only);
  // A misspelling is never taken for a move, however close: the player confirms it.
  return refuse(begun.length > 0 ? begun : misspelt(text, items, namesOf));
}

/** What autocomplete should offer for the text so far, best first. */
export function completeTyped<Item>(
  text: string,
  items: readonly Item[],
  namesOf: NamesOf<Item>,
): readonly Item[] {
  if (squash(text) === '') return items;
  const read = readTyped(text, items, namesOf);
  return [
    ...new Set([...(read.ok ? [read.value] : read.refusal), ...beginning(text, items, namesOf)]),
  ];
}

/** Those whose name begins as typed, word by word: "n dak" and "dakota" both find North Dakota. */
function beginning<Item>(text: string, items: readonly Item[], namesOf: NamesOf<Item>): Item[] {
  const typed = wordsOf(text);
  if (typed.length === 0) return [];
  const begins = (name: string): boolean => {
    const words = wordsOf(name);
    return (
      squash(name).startsWith(squash(text)) ||
      words.some((_, start) => typed.every((word, n) => words[start + n]?.startsWith(word)))
    );
  };
  return items.filter((item) => namesOf(item).some(begins));
}

function misspelt<Item>(text: string, items: readonly Item[], namesOf: NamesOf<Item>): Item[] {
  const typed = squash(text);
  const slips = (item: Item): number =>
    Math.min(...namesOf(item).map((name) => distance(typed, squash(name))));
  const allowed = Math.min(Math.floor(typed.length / 3), 3, ...items.map(slips));
  return items.filter((item) => slips(item) <= allowed);
}

function wordsOf(text: string): string[] {
  // A suggestion that is edited or pasted comes back as it was shown, with its note in brackets.
  const plain = text
    .replace(/ \(.*/s, '')
    .normalize('NFKD')
    .replace(/[\p{M}\p{Lm}]/gu, '')
    .replace(/[ァ-ヶ]/g, asHiragana)
    .toLowerCase();
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

function asHiragana(katakana: string): string {
  return String.fromCharCode(katakana.charCodeAt(0) - KANA_OFFSET);
}

function squash(text: string): string {
  return wordsOf(text).join('');
}

import { distance } from 'fastest-levenshtein';
import { LRUCache } from 'lru-cache';
import { cached } from '../../engine/cache.js';
import { range } from '../../engine/lists.js';
import { accept, type Ruling, refuse } from '../../engine/ruling.js';
import type { Translate } from '../../locale/translate.js';
import { onLatinKeys, plainLetters } from './letters.js';

/** How an item may be typed. Where one text names two items, the reader's `own` language wins. */
export interface Spellings {
  readonly own: readonly string[];
  /** In English, and as autocomplete sends it back. */
  readonly other: readonly string[];
}

type SpellingsOf<Item> = (item: Item) => Spellings;
type NamesOf<Item> = (item: Item) => readonly string[];

/** For a thing that a message names. */
export function spellingsOf(t: Translate, ...ids: readonly string[]): Spellings {
  return { own: ids.flatMap(t.spellings), other: ids.flatMap(t.english.spellings) };
}

function allOf<Item>(spell: SpellingsOf<Item>): NamesOf<Item> {
  return (item) => {
    const { own, other } = spell(item);
    return [...own, ...other];
  };
}

/** The one item that the text names, or else the likeliest few, which may be none. */
export function readTyped<Item>(
  text: string,
  items: readonly Item[],
  spell: SpellingsOf<Item>,
): Ruling<Item, readonly Item[]> {
  const namesOf = allOf(spell);
  const ownOf: NamesOf<Item> = (item) => spell(item).own;
  const typed = squash(text);
  const exactly = (names: NamesOf<Item>): Item[] =>
    items.filter((item) => names(item).some((name) => squash(name) === typed));
  const exact = [ownOf, namesOf].map(exactly).find((found) => found.length > 0);
  const begun = exact ?? beginning(text, items, namesOf);
  const [only, ...others] = begun;
  if (only !== undefined && others.length === 0) return accept(only);
  // A misspelling is never taken for a move, however close: the player confirms it.
  const guesses = begun.length > 0 ? begun : misspelt(text, items, namesOf);
  const retyped = onLatinKeys(text);
  return refuse(
    guesses.length > 0 || retyped === text ? guesses : completeTyped(retyped, items, spell),
  );
}

/** What autocomplete should offer for the text so far, best first. */
export function completeTyped<Item>(
  text: string,
  items: readonly Item[],
  spell: SpellingsOf<Item>,
): readonly Item[] {
  if (squash(text) === '') return items;
  const read = readTyped(text, items, spell);
  return [
    ...new Set([
      ...(read.ok ? [read.value] : read.refusal),
      ...beginning(text, items, allOf(spell)),
    ]),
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
  // Two letters the wrong way round are one slip, and not two.
  const swapped = range(Math.max(0, typed.length - 1)).map(
    (at) => typed.slice(0, at) + typed[at + 1] + typed[at] + typed.slice(at + 2),
  );
  const slipsTo = (name: string): number =>
    Math.min(distance(typed, name), ...swapped.map((one) => 1 + distance(one, name)));
  const slips = items.map((item) => Math.min(...namesOf(item).map(squash).map(slipsTo)));
  const allowed = Math.min(Math.floor(typed.length / 3), 3, ...slips);
  return items.filter((_, index) => slips[index] === allowed);
}

/** Every keystroke is held against every name on a map, several times over. */
const split = new LRUCache<string, readonly string[]>({
  maxSize: 100_000,
  sizeCalculation: (_, text) => 10 + text.length,
});

function wordsOf(text: string): readonly string[] {
  return cached(split, text, () => {
    // A suggestion that is edited or pasted comes back as it was shown, with its note in brackets.
    const plain = plainLetters(text.normalize('NFKD').replace(/ \(.*/s, ''));
    return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
  });
}

/** The same for two names that cannot be told apart when typed. */
export function squash(text: string): string {
  return wordsOf(text).join('');
}

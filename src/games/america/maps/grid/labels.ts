import { hasGlyph } from '../../../../drawing/fonts.js';
import { range, sum } from '../../../../engine/lists.js';
import type { Thought } from '../../../../engine/thought.js';
import { squash } from '../../../../screens/text/typed.js';
import { LABEL_SIZE, UNIT } from '../../pictures/layout.js';

const SQUARE = /[\u2e80-\u{2ffff}]/u;
const VOWEL = /[AEIOUYАЕЁИОУЫЭЮЯЪЬ]/;

/** A short label for each name. Typed, it means its own area: it is no other's label or name. */
export function* labelsFor(names: readonly string[]): Thought<string[]> {
  const typedNames = names.map(squash);
  const wishes: string[][] = [];
  for (const name of names) {
    wishes.push(candidates(name));
    yield;
  }
  const labels = names.map(() => '');
  const taken = new Set<string>();
  // Everyone's first wish comes before anyone's second.
  for (let rank = 0; labels.includes(''); rank++) {
    for (const [index, own] of wishes.entries()) {
      if (labels[index]) continue;
      const label = own[rank] ?? `${rank - own.length + 1}`;
      const typed = squash(label);
      if (!typed || taken.has(typed) || ![-1, index].includes(typedNames.indexOf(typed))) continue;
      labels[index] = label;
      taken.add(typed);
    }
    yield;
  }
  return labels;
}

/** In map units, and a little generous: the fonts are not measured here. */
export function labelWidth(label: string): number {
  const ems = [...label].map((letter) => {
    if (SQUARE.test(letter)) return 1.02;
    if (/[MWÆŒЖМФШЩЫЮЉЊΜΦΨ]/.test(letter)) return 0.96;
    return /\d/.test(letter) ? 0.68 : 0.76;
  });
  return (sum(ems) * LABEL_SIZE) / UNIT;
}

/** Best first. A name in a script that we cannot draw has none, and gets a number. */
function candidates(name: string): string[] {
  const words = wordsOf(name);
  const letters = words.flat();
  const [first, ...rest] = letters;
  if (first === undefined) return [];
  const number = /\d{1,3}$/.exec(letters.join(''))?.[0];
  const initials = words.slice(1).map(([initial]) => initial);
  const seconds = [
    ...initials.toReversed(),
    ...rest.slice(0, 1),
    ...rest.filter((letter) => !VOWEL.test(letter)),
    ...rest,
  ];
  return [
    ...new Set([
      ...(letters.length <= 2 ? [letters.join('')] : []),
      ...(number ? [number.length < 3 && !/\d/.test(first) ? first + number : number, number] : []),
      ...seconds.map((second) => first + second),
      ...range(9).map((n) => `${first}${n + 1}`),
    ]),
  ];
}

function wordsOf(name: string): string[][] {
  const plain = name
    .normalize('NFKD')
    .replace(/(?<=[\p{Script=Latin}\p{Script=Greek}])\p{M}+/gu, '')
    .normalize('NFC')
    .toUpperCase()
    .replace(/['’]/g, '');
  const words = (plain.match(/[\p{L}\p{N}]+/gu) ?? []).map((word) => [...word].filter(hasGlyph));
  return words.filter((word) => word.length > 0);
}

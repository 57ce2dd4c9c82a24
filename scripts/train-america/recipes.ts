import { itemAt, range } from '../../src/engine/lists.js';
import { FEATURES, type Table, TRAITS, UNITS } from '../../src/games/america/computer/network.js';
import { SPANS } from '../../src/games/america/computer/spans.js';
import { ROLLS_PER_ROUND } from '../../src/games/america/rules/dice.js';

export interface Recipe {
  /** Names the parts that a row is the sum of. Rows that share a part learn from each other. */
  readonly parts: (...keys: number[]) => string[];
  /** The spread of a fresh network's parts. */
  readonly noise: number;
  readonly pace: number;
  /** Of a table that is a layer's weights. */
  readonly inputs?: number;
}

const upTo = (name: string, count: number): string[] => range(count).map((n) => `${name}>${n}`);

const byRound = (round = 0, input = 0): string[] => [
  `${input}`,
  `${input} early ${round >> 1}`,
  `${input} late ${(round + 1) >> 1}`,
];

/** For each number that an area takes, how many it would leave to its neighbor. */
function squeezes(span: number, other: number): number[] {
  return itemAt(SPANS, span).map(
    (value) => itemAt(SPANS, other).filter((n) => Math.abs(n - value) <= 1).length,
  );
}

export const RECIPES: Readonly<Record<Table, Recipe>> = {
  area: {
    parts: (span = 0, home = 0, abroad = 0, apart = 0) => [
      'any',
      `span ${span}`,
      ...itemAt(SPANS, span).map((value) => `takes ${value}`),
      `setting ${home} ${abroad} ${apart}`,
      `room ${itemAt(SPANS, span).length} ${home + abroad} ${apart}`,
      `span ${span} ${home + abroad}`,
    ],
    noise: 0.08,
    pace: 1,
  },
  border: {
    parts: (span = 0, home = 0, shared = 0, other = 0, crowd = 0) => [
      `other ${other}`,
      `kind ${home} ${shared} ${crowd}`,
      `squeeze ${squeezes(span, other).sort()} ${itemAt(SPANS, other).length}`,
      `pair ${span} ${other}`,
      `home ${span} ${other} ${home}`,
      `crowd ${span} ${other} ${shared} ${crowd}`,
    ],
    noise: 0.03,
    pace: 0.6,
  },
  region: {
    parts: (rolls = 0, wild = 0, own = 0) => [
      'any',
      ...upTo('round', Math.floor(rolls / ROLLS_PER_ROUND)),
      `bag ${rolls % ROLLS_PER_ROUND} ${wild} ${own}`,
      `own ${rolls} ${wild} ${own}`,
    ],
    noise: 0.05,
    pace: 2,
  },
  unit: { parts: byRound, inputs: FEATURES, noise: 0.1, pace: 0.4 },
  trait: { parts: byRound, inputs: UNITS, noise: 0.05, pace: 0.2 },
  head: { parts: byRound, inputs: TRAITS, noise: 0.12, pace: 0.5 },
  clock: {
    parts: (rolls = 0, wild = 0) => [
      'any',
      `round ${Math.floor(rolls / ROLLS_PER_ROUND)}`,
      `bag ${rolls % ROLLS_PER_ROUND} ${wild}`,
      `own ${rolls} ${wild}`,
    ],
    noise: 0.05,
    pace: 2,
  },
  purse: {
    parts: (round = 0, changes = 0, guards = 0, dupes = 0) => [
      ...upTo('changes', changes),
      ...upTo('guards', guards),
      ...upTo('dupes', dupes),
      `changes ${changes} ${round}`,
      `guards ${guards} ${round}`,
      `dupes ${dupes} ${round}`,
      `purse ${changes} ${guards} ${dupes}`,
    ],
    noise: 0.05,
    pace: 1.5,
  },
  verdict: { parts: byRound, noise: 0.08, pace: 0.4 },
};

import type { Dice } from '../../src/engine/dice.js';
import { itemAt, range, sum } from '../../src/engine/lists.js';
import {
  blankNetwork,
  HEADS,
  type Network,
  SHAPES,
  TABLES,
  type Table,
} from '../../src/games/america/computer/network.js';
import { SPANS } from '../../src/games/america/computer/spans.js';
import { ROLLS, ROLLS_PER_ROUND, ROUNDS } from '../../src/games/america/rules/dice.js';
import { FiringRates } from './firing-rates.js';
import { addGradient } from './gradient.js';
import { type Example, mirrored } from './self-play.js';

interface Recipe {
  /** Names the parts that a row is the sum of. Rows that share a part learn from each other. */
  readonly parts: (...keys: number[]) => string[];
  /** The spread of a fresh network's parts. */
  readonly noise: number;
  readonly pace: number;
}

const upTo = (name: string, count: number): string[] => range(count).map((n) => `${name}>${n}`);

const RECIPES: Readonly<Record<Table, Recipe>> = {
  area: {
    parts: (span = 0, home = 0, abroad = 0, apart = 0) => [
      'any',
      `span ${span}`,
      ...itemAt(SPANS, span).map((value) => `takes ${value}`),
      `setting ${home} ${abroad} ${apart}`,
      `room ${itemAt(SPANS, span).length} ${home + abroad} ${apart}`,
      `span ${span} ${home + abroad}`,
      `own ${span} ${home} ${abroad} ${apart}`,
    ],
    noise: 0.04,
    pace: 0.3,
  },
  region: {
    parts: (rolls = 0, wild = 0, own = 0) => [
      'any',
      ...upTo('round', Math.floor(rolls / ROLLS_PER_ROUND)),
      `bag ${rolls % ROLLS_PER_ROUND} ${wild} ${own}`,
      `own ${rolls} ${wild} ${own}`,
    ],
    noise: 0.03,
    pace: 0.5,
  },
  trait: {
    parts: (round = 0, unit = 0) => [`${unit}`, ...upTo(`${unit}`, round)],
    noise: 0.025,
    pace: 0.1,
  },
  border: {
    parts: (round = 0, home = 0, a = 0, b = 0) => {
      const [c, d] = [mirrored(a), mirrored(b)];
      const [pair] = [`${a} ${b}`, `${b} ${a}`, `${c} ${d}`, `${d} ${c}`].sort();
      return [
        `${pair}`,
        `${pair} home ${home}`,
        `${pair} round ${round}`,
        `${pair} ${home} ${round >> 1}`,
      ];
    },
    noise: 0,
    pace: 0.1,
  },
  head: {
    parts: (round = 0, head = 0) => [`${head}`, `${head} ${round}`],
    noise: 0.1,
    pace: 0.5,
  },
  clock: {
    parts: (rolls = 0, wild = 0) => [
      'any',
      `round ${Math.floor(rolls / ROLLS_PER_ROUND)}`,
      `bag ${rolls % ROLLS_PER_ROUND} ${wild}`,
      `own ${rolls} ${wild}`,
    ],
    noise: 0.03,
    pace: 0.7,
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
    pace: 1,
  },
};

const MOMENTUM = 0.9;
const MEMORY = 0.998;

/** Adam, on the parts of one table. */
class TableLearner {
  private readonly width: number;
  /** For each row, where its parts begin. */
  private readonly rows: readonly (readonly number[])[];
  private readonly steps: Float64Array;
  private readonly slopes: Float64Array;
  private readonly means: Float64Array;
  private readonly squares: Float64Array;

  constructor(
    private readonly table: Table,
    private readonly weights: Float64Array,
  ) {
    const { width } = SHAPES[table];
    const starts = new Map<string, number>();
    const startOf = (part: string): number => {
      const start = starts.get(part) ?? starts.size * width;
      starts.set(part, start);
      return start;
    };
    this.width = width;
    this.rows = rowsOf(table).map((row) => RECIPES[table].parts(...row).map(startOf));
    this.steps = new Float64Array(starts.size * width);
    this.slopes = this.steps.slice();
    this.means = this.steps.slice();
    this.squares = this.steps.slice();
  }

  /** Only parts that many rows share get noise, so that like rows start alike. */
  scatter(dice: Dice): void {
    const uses = new Map<number, number>();
    for (const start of this.rows.flat()) uses.set(start, (uses.get(start) ?? 0) + 1);
    for (const [start, count] of uses) {
      if (count < ROUNDS) continue;
      for (let index = start; index < start + this.width; index++) {
        this.steps[index] = RECIPES[this.table].noise * (dice.pick(2001) / 1000 - 1) * 2;
      }
    }
    this.move();
  }

  learn(rowSlopes: Float64Array, rate: number): void {
    const { width, rows, steps, slopes, means, squares } = this;
    for (let row = 0; row < rows.length; row++) {
      for (const start of itemAt(rows, row)) {
        for (let to = start, from = row * width; to < start + width; to++, from++) {
          slopes[to] = (slopes[to] ?? 0) + (rowSlopes[from] ?? 0);
        }
      }
    }
    const pace = rate * RECIPES[this.table].pace;
    for (let index = 0; index < steps.length; index++) {
      // The tiny addition keeps idle parts from decaying into denormal numbers, which are slow.
      const slope = (slopes[index] ?? 0) + 1e-30;
      const mean = MOMENTUM * (means[index] ?? 0) + (1 - MOMENTUM) * slope;
      const square = MEMORY * (squares[index] ?? 0) + (1 - MEMORY) * slope * slope;
      means[index] = mean;
      squares[index] = square;
      steps[index] = (-pace * mean) / (Math.sqrt(square) + 0.02);
    }
    slopes.fill(0);
    rowSlopes.fill(0);
    this.move();
  }

  private move(): void {
    const { width, rows, steps, weights } = this;
    for (let row = 0; row < rows.length; row++) {
      for (const start of itemAt(rows, row)) {
        for (let from = start, to = row * width; from < start + width; to++, from++) {
          weights[to] = (weights[to] ?? 0) + (steps[from] ?? 0);
        }
      }
    }
  }
}

const WARM_UP = 50;

export class Learner {
  private readonly slopes = blankNetwork();
  private readonly tables: readonly (readonly [Table, TableLearner])[];
  private lessons = 0;

  constructor(private readonly network: Network) {
    this.tables = TABLES.map((table) => [table, new TableLearner(table, network[table])]);
  }

  /** Noise, and a rough idea that rolls and powers fill areas: or all powers would go at once. */
  startAfresh(dice: Dice): void {
    for (const [, learner] of this.tables) learner.scatter(dice);
    for (const rolls of range(ROLLS)) this.shift(rolls, -1.5 * (ROLLS - rolls));
    for (const [row, [round = 0, ...stocks]] of rowsOf('purse').entries()) {
      this.network.purse[row * (HEADS + 1) + HEADS] = -sum(stocks) * (1.2 - 0.08 * round);
    }
  }

  /**
   * What all estimates at one time of the game get wrong is put right by a constant, and kept from
   * the weights: it has no bearing on any choice, and would drown what has. Mirrored examples
   * count towards it too: any error left in common pushes the weights one way until they blow up.
   */
  learn(examples: readonly Example[], rate: number): void {
    const byRoll = range(ROLLS).map((): Example[] => []);
    for (const example of examples) itemAt(byRoll, example.standing.rollsDone).push(example);
    for (const [rolls, alike] of byRoll.entries()) {
      if (alike.length === 0) continue;
      const offset = sum(alike.map(({ estimate, target }) => estimate - target)) / alike.length;
      const firing = new FiringRates();
      for (const { position, standing, target } of alike) {
        position.load(standing);
        addGradient(position, target + offset, this.slopes);
        firing.count(position);
      }
      firing.restore(this.network, rolls, 30 * rate);
      this.shift(rolls, -offset * Math.min(0.5, 100 * rate));
    }
    const eased = rate * Math.min(1, ++this.lessons / WARM_UP);
    for (const [table, learner] of this.tables) learner.learn(this.slopes[table], eased);
  }

  private shift(rolls: number, amount: number): void {
    const { clock } = this.network;
    for (const row of [2 * rolls, 2 * rolls + 1]) {
      const index = row * (HEADS + 1) + HEADS;
      clock[index] = (clock[index] ?? 0) + amount;
    }
  }
}

/** The keys of each row, in order. */
function rowsOf(table: Table): number[][] {
  return SHAPES[table].keys.reduce<number[][]>(
    (rows, key) => rows.flatMap((row) => range(key).map((n) => [...row, n])),
    [[]],
  );
}

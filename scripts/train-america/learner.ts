import type { Dice } from '../../src/engine/dice.js';
import { range, sum } from '../../src/engine/lists.js';
import { allocate, FLOAT_BYTES, type Kernel } from '../../src/games/america/computer/assembler.js';
import {
  blankNetwork,
  HEADS,
  type Network,
  SHAPES,
  STARTS,
  TABLES,
  type Table,
} from '../../src/games/america/computer/network.js';
import { ROUNDS } from '../../src/games/america/rules/dice.js';
import { Frame } from './frame.js';
import { addGradient } from './gradient.js';
import { adam, adding } from './kernels.js';
import { RECIPES } from './recipes.js';
import type { Example } from './self-play.js';

const takeSteps = adam();
const pace = allocate(1);

/** Adam, on the parts of one table. */
class TableLearner {
  private readonly add: Kernel;
  private readonly frame: Frame;
  /** One entry for each part of each row: where the row begins, and where the part does. */
  private readonly rows: Int32Array;
  private readonly parts: Int32Array;
  /** The parts' slopes, until Adam makes them into steps. */
  private readonly steps: Float32Array;
  private readonly means: Float32Array;
  private readonly squares: Float32Array;

  constructor(
    private readonly table: Table,
    private readonly weights: Float32Array,
  ) {
    const { width } = SHAPES[table];
    const starts = new Map<string, number>();
    const links = rowsOf(table).flatMap((keys, row) =>
      RECIPES[table].parts(...keys).map((name) => {
        const part = starts.get(name) ?? starts.size;
        starts.set(name, part);
        return { row, part };
      }),
    );
    this.add = adding(width);
    this.frame = new Frame(width, RECIPES[table].inputs ?? 1);
    this.rows = Int32Array.from(links, ({ row }) => row * width * FLOAT_BYTES);
    this.parts = Int32Array.from(links, ({ part }) => part * width * FLOAT_BYTES);
    this.steps = allocate(starts.size * width);
    this.means = allocate(starts.size * width);
    this.squares = allocate(starts.size * width);
  }

  /** Only parts that many rows share get noise, so that like rows start alike. */
  scatter(dice: Dice): void {
    const uses = new Map<number, number>();
    for (const part of this.parts) uses.set(part, (uses.get(part) ?? 0) + 1);
    for (const [part, count] of uses) {
      if (count < ROUNDS) continue;
      for (const column of range(SHAPES[this.table].width)) {
        const noise = RECIPES[this.table].noise * (dice.pick(2001) / 1000 - 1);
        this.steps[part / FLOAT_BYTES + column] = noise;
      }
    }
    this.move(this.weights);
  }

  learn(rowSlopes: Float32Array, rate: number): void {
    const { steps, means, squares } = this;
    const start = steps.byteOffset;
    this.frame.enter(rowSlopes);
    this.pour(start, this.parts, rowSlopes.byteOffset, this.rows);
    rowSlopes.fill(0);
    pace[0] = -rate * RECIPES[this.table].pace;
    const end = start + steps.byteLength;
    takeSteps(start, end, means.byteOffset, squares.byteOffset, pace.byteOffset);
    this.move(rowSlopes);
    this.frame.leave(rowSlopes);
    const [to, from] = [this.weights.byteOffset, rowSlopes.byteOffset];
    const rowBytes = SHAPES[this.table].width * FLOAT_BYTES;
    for (let row = 0, last = rowSlopes.byteLength; row < last; row += rowBytes) {
      this.add(to + row, from + row);
    }
    rowSlopes.fill(0);
  }

  private move(table: Float32Array): void {
    this.pour(table.byteOffset, this.rows, this.steps.byteOffset, this.parts);
    this.steps.fill(0);
  }

  private pour(to: number, targets: Int32Array, from: number, sources: Int32Array): void {
    const { add } = this;
    for (let link = 0; link < targets.length; link++) {
      add(to + (targets[link] ?? 0), from + (sources[link] ?? 0));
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

  /** Noise, and a rough idea that powers save crosses: or all of them would go at once. */
  startAfresh(dice: Dice): void {
    for (const [, learner] of this.tables) learner.scatter(dice);
    for (const [row, [round = 0, ...stocks]] of rowsOf('purse').entries()) {
      this.network.purse[row * STARTS + HEADS] = (5 - sum(stocks)) * (1.1 - 0.06 * round);
    }
  }

  /** Returns the mean squared error before the lesson. */
  learn(examples: readonly Example[], rate: number): number {
    let squares = 0;
    for (const { position, standing, target } of examples) {
      position.load(standing);
      const error = addGradient(position, target, this.slopes);
      squares += error * error;
    }
    const eased = rate * Math.min(1, ++this.lessons / WARM_UP);
    for (const [table, learner] of this.tables) learner.learn(this.slopes[table], eased);
    return squares / examples.length;
  }
}

/** The keys of each row, in order. */
function rowsOf(table: Table): number[][] {
  return SHAPES[table].keys.reduce<number[][]>(
    (rows, key) => rows.flatMap((row) => range(key).map((n) => [...row, n])),
    [[]],
  );
}

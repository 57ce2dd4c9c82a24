import { itemAt, range, sum } from '../../src/engine/lists.js';
import { type Graph, WILD } from '../../src/games/america/computer/graph.js';
import type { Network } from '../../src/games/america/computer/network.js';
import { Position, type Standing } from '../../src/games/america/computer/position.js';
import type { Pips } from '../../src/games/america/computer/search.js';
import { FILLED, HARMLESS, takes } from '../../src/games/america/computer/spans.js';

const FACES = 6;
const COLORS = range(WILD + 1);
/** Stands for the cost of what cannot be done. */
const NEVER = 1000;
/** With more empty areas than this, the colors and the wild bring too little luck to pay for. */
const ROOMY = 24;

/**
 * Guesses how many crosses a roll's luck is worth, by placing each die that could have come on its
 * own. The guesses average exactly 0, so taking them from a result lessens its noise and adds no bias.
 */
export class Luck {
  private readonly start: Position;
  private readonly trial: Position;
  /** By area: what filling it with HARMLESS or with each number adds to the estimate. */
  private readonly fills: Float64Array;
  private base = 0;
  private changePrice = 0;
  private guardPrice = 0;
  private dupePrice = 0;

  constructor(
    private readonly graph: Graph,
    network: Network,
  ) {
    this.start = new Position(graph, network);
    this.trial = new Position(graph, network);
    this.fills = new Float64Array(graph.size * (FACES + 1));
  }

  /** `standing` is from before the roll. Bad luck is positive. */
  of(standing: Standing, dice: readonly Pips[]): number {
    this.prepare(standing);
    return this.start.empty > ROOMY ? this.ofNumbers(dice) : this.ofRoll(dice);
  }

  private ofNumbers(dice: readonly Pips[]): number {
    let luck = 0;
    for (const { color, value } of dice) {
      if (color === WILD) continue;
      this.survey(color);
      const costs = range(FACES).map((face) => this.costOf(color, face + 1, NEVER));
      luck += itemAt(costs, value - 1) - sum(costs) / FACES;
    }
    return luck;
  }

  private ofRoll(dice: readonly Pips[]): number {
    this.survey(WILD);
    const anywhere = range(FACES).map((face) => this.written(WILD, face + 1));
    const bag = COLORS.filter((color) => this.start.bag & (1 << color)).map((color) => {
      const costs = anywhere.map((cost, face) => this.costOf(color, face + 1, cost));
      const die = dice.find((drawn) => drawn.color === color);
      return { die, costs, mean: sum(costs) / FACES };
    });
    const meanOf = (some: typeof bag): number => sum(some.map(({ mean }) => mean)) / some.length;
    const numbers = bag.map(({ die, costs, mean }) =>
      die ? itemAt(costs, die.value - 1) - mean : 0,
    );
    // The order of the colors matters little. What counts is which one will stay in the bag.
    return sum(numbers) + meanOf(bag) - meanOf(bag.filter(({ die }) => die === undefined));
  }

  private prepare(standing: Standing): void {
    this.start.load(standing);
    this.base = this.start.estimate();
    this.changePrice = this.priceOf('colorChanges');
    this.guardPrice = this.priceOf('guards');
    this.dupePrice = this.priceOf('dupes');
    this.fills.fill(NEVER);
  }

  private survey(color: number): void {
    const { start, trial, fills } = this;
    for (const area of itemAt(this.graph.reach, color)) {
      const span = start.spans[area] ?? 0;
      if (span === FILLED) continue;
      for (let value = HARMLESS; value <= FACES; value++) {
        if (value !== HARMLESS && !takes(span, value)) continue;
        trial.copy(start);
        trial.fill(area, value);
        fills[area * (FACES + 1) + value] = trial.estimate() - this.base;
      }
    }
  }

  private priceOf(power: 'colorChanges' | 'guards' | 'dupes'): number {
    if (this.start[power] === 0) return NEVER;
    this.trial.copy(this.start);
    this.trial[power]--;
    return this.trial.estimate() - this.base;
  }

  private costOf(color: number, value: number, anywhere: number): number {
    const { fills } = this;
    let cross = NEVER;
    let fits = false;
    for (const area of itemAt(this.graph.reach, color)) {
      cross = Math.min(cross, 1 + (fills[area * (FACES + 1)] ?? 0));
      fits ||= fills[area * (FACES + 1) + value] !== NEVER;
    }
    const forced = fits ? NEVER : cross === NEVER ? 0 : cross;
    return Math.min(forced, this.written(color, value), anywhere + this.changePrice);
  }

  /** The least cost of writing a number within a color's reach, once or twice. */
  private written(color: number, value: number): number {
    const { fills } = this;
    let best = NEVER;
    let second = NEVER;
    for (const area of itemAt(this.graph.reach, color)) {
      const row = area * (FACES + 1);
      const cost = Math.min(fills[row + value] ?? 0, (fills[row] ?? 0) + this.guardPrice);
      second = Math.min(second, Math.max(best, cost));
      best = Math.min(best, cost);
    }
    return best + Math.min(0, second + this.dupePrice);
  }
}

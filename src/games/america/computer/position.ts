import { ROLLS, ROLLS_PER_ROUND } from '../rules/dice.js';
import { type Graph, REGIONS, RINGS, SETTING_KEYS, WILD } from './graph.js';
import { HEADS, type Network, PURSES, STOCKS, TRAITS, UNITS } from './network.js';
import { FILLED, narrowed, SPANS } from './spans.js';

/** All that the rest of a game depends on, between two rolls. */
export interface Standing {
  /** By area. */
  readonly spans: Uint8Array;
  readonly colorChanges: number;
  readonly guards: number;
  readonly dupes: number;
  readonly rollsDone: number;
  /** One bit for each color that the next roll may draw. */
  readonly bag: number;
}

// Constants of this module compile to literals; imported ones are loaded at every use.
const WIDTH = UNITS;
const SPAN_COUNT = SPANS.length;
const GONE = FILLED;
const SETTINGS = SETTING_KEYS[0] * SETTING_KEYS[1] * SETTING_KEYS[2];
const TRAITS_AT = REGIONS * UNITS;

/**
 * A sheet with the network's sums kept up to date, so that trying a move costs only what it
 * changes. Training spends nearly all its time here, hence the flat arrays and plain loops.
 */
export class Position implements Standing {
  readonly spans: Uint8Array;
  /** Each region's hidden layer, then each region's traits. */
  readonly sums = new Float64Array(REGIONS * (UNITS + TRAITS));
  /** As of the last estimate: the traits of all regions added up, then the friction. */
  readonly totals = new Float64Array(TRAITS + 1);
  /** As of the last estimate. */
  readonly heads = new Float64Array(HEADS);
  colorChanges = 0;
  guards = 0;
  dupes = 0;
  rollsDone = 0;
  bag = 0;
  round = 0;
  empty = 0;
  /** The spans, then the rings. */
  private readonly cells: Uint8Array;
  private friction = 0;
  /** One bit for each region whose traits are out of date. */
  private stale = 0;

  constructor(
    readonly graph: Graph,
    readonly network: Network,
  ) {
    this.cells = new Uint8Array(2 * graph.size);
    this.spans = this.cells.subarray(0, graph.size);
  }

  load(standing: Standing): void {
    const { cells, sums } = this;
    const { size, regions, starts, borders, bits } = this.graph;
    const { area: areaWeights, region: regionWeights, border: borderWeights } = this.network;
    this.copyCounts(standing);
    this.round = Math.floor(Math.min(this.rollsDone, ROLLS - 1) / ROLLS_PER_ROUND);
    this.empty = 0;
    this.friction = 0;
    this.stale = (1 << REGIONS) - 1;
    cells.set(standing.spans);
    cells.fill(0, size);

    sums.fill(0);
    for (let region = 0; region < REGIONS; region++) {
      addRow(sums, region * WIDTH, regionWeights, this.regionRow(region), 1);
    }
    for (let area = 0; area < size; area++) {
      const span = cells[area] ?? 0;
      if (span === GONE) continue;
      this.empty++;
      for (let border = starts[area] ?? 0; border < (starts[area + 1] ?? 0); border++) {
        const other = borders[border] ?? 0;
        if (cells[other] === GONE) continue;
        cells[size + other] = (cells[size + other] ?? 0) | (bits[border] ?? 0);
        if (other < area) this.friction += borderWeights[this.borderRow(area, other) + span] ?? 0;
      }
    }
    for (let area = 0; area < size; area++) {
      if (cells[area] === GONE) continue;
      addRow(sums, (regions[area] ?? 0) * WIDTH, areaWeights, this.areaRow(area), 1);
    }
    this.refresh();
  }

  copy(other: Position): void {
    other.refresh();
    this.cells.set(other.cells);
    this.sums.set(other.sums);
    this.copyCounts(other);
    this.round = other.round;
    this.empty = other.empty;
    this.friction = other.friction;
    this.stale = 0;
  }

  /** Fills an empty area with a number, or with HARMLESS. */
  fill(area: number, value: number): void {
    const { cells, sums } = this;
    const { size, regions, starts, borders, bits } = this.graph;
    const { area: weights, border: borderWeights } = this.network;
    const span = cells[area] ?? 0;
    const home = regions[area] ?? 0;
    addRow(sums, home * WIDTH, weights, this.areaRow(area), -1);
    cells[area] = GONE;
    this.empty--;
    this.stale |= 1 << home;

    for (let border = starts[area] ?? 0; border < (starts[area + 1] ?? 0); border++) {
      const other = borders[border] ?? 0;
      const otherSpan = cells[other] ?? 0;
      if (otherSpan === GONE) continue;
      this.friction -= borderWeights[this.borderRow(area, other) + span] ?? 0;
      const before = this.areaRow(other);
      const region = regions[other] ?? 0;
      cells[size + other] = (cells[size + other] ?? 0) & ~(bits[border] ?? 0);
      const left = narrowed(otherSpan, value);
      if (left !== otherSpan) this.narrow(other, left);
      const after = this.areaRow(other);
      if (after === before) continue;
      swapRow(sums, region * WIDTH, weights, before, after);
      this.stale |= 1 << region;
    }
  }

  /** The crosses still to come, those of the areas left empty at the end included. */
  estimate(): number {
    if (this.rollsDone === ROLLS) return this.empty;
    this.refresh();
    const { sums, totals, heads, friction } = this;
    const { head: weights, clock, purse } = this.network;
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    for (let at = TRAITS_AT; at < sums.length; at += 4) {
      a += sums[at] ?? 0;
      b += sums[at + 1] ?? 0;
      c += sums[at + 2] ?? 0;
      d += sums[at + 3] ?? 0;
    }
    totals[0] = a;
    totals[1] = b;
    totals[2] = c;
    totals[3] = d;
    totals[4] = friction;

    const clockRow = this.clockRow();
    const purseRow = this.purseRow();
    let estimate = this.empty + a + friction;
    estimate += (clock[clockRow + HEADS] ?? 0) + (purse[purseRow + HEADS] ?? 0);
    for (let head = 0, at = this.headRow(); head < heads.length; head++, at += 6) {
      const input =
        (clock[clockRow + head] ?? 0) +
        (purse[purseRow + head] ?? 0) +
        a * (weights[at] ?? 0) +
        b * (weights[at + 1] ?? 0) +
        c * (weights[at + 2] ?? 0) +
        d * (weights[at + 3] ?? 0) +
        friction * (weights[at + 4] ?? 0);
      const output = rectified(input);
      heads[head] = output;
      estimate += output * (weights[at + 5] ?? 0);
    }
    return estimate;
  }

  areaRow(area: number): number {
    const { cells } = this;
    const { size, settings } = this.graph;
    const setting = settings[area * RINGS + (cells[size + area] ?? 0)] ?? 0;
    return ((cells[area] ?? 0) * SETTINGS + setting) * WIDTH;
  }

  /** Lacks the span of `area` itself. The table is the same from either side of a border. */
  borderRow(area: number, other: number): number {
    const { regions } = this.graph;
    const kind = 2 * this.round + (regions[area] === regions[other] ? 1 : 0);
    return (kind * SPAN_COUNT + (this.cells[other] ?? 0)) * SPAN_COUNT;
  }

  regionRow(region: number): number {
    return (2 * this.moment() + ((this.bag >> region) & 1)) * WIDTH;
  }

  traitRow(): number {
    return this.round * WIDTH * TRAITS;
  }

  headRow(): number {
    return this.round * HEADS * (TRAITS + 2);
  }

  clockRow(): number {
    return this.moment() * (HEADS + 1);
  }

  purseRow(): number {
    const purse = (this.colorChanges * STOCKS + this.guards) * STOCKS + this.dupes;
    return (this.round * PURSES + purse) * (HEADS + 1);
  }

  private moment(): number {
    return 2 * Math.min(this.rollsDone, ROLLS - 1) + ((this.bag >> WILD) & 1);
  }

  private copyCounts(other: Standing): void {
    this.colorChanges = other.colorChanges;
    this.guards = other.guards;
    this.dupes = other.dupes;
    this.rollsDone = other.rollsDone;
    this.bag = other.bag;
  }

  private narrow(area: number, span: number): void {
    const { cells } = this;
    const { starts, borders } = this.graph;
    const weights = this.network.border;
    const before = cells[area] ?? 0;
    for (let border = starts[area] ?? 0; border < (starts[area + 1] ?? 0); border++) {
      const other = borders[border] ?? 0;
      if (cells[other] === GONE) continue;
      const row = this.borderRow(area, other);
      this.friction += (weights[row + span] ?? 0) - (weights[row + before] ?? 0);
    }
    cells[area] = span;
  }

  private refresh(): void {
    const { sums } = this;
    const weights = this.network.trait;
    for (let region = 0; this.stale !== 0; region++, this.stale >>= 1) {
      if ((this.stale & 1) === 0) continue;
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      for (let unit = 0, at = this.traitRow(); unit < WIDTH; unit++, at += 4) {
        const output = rectified(sums[region * WIDTH + unit] ?? 0);
        a += output * (weights[at] ?? 0);
        b += output * (weights[at + 1] ?? 0);
        c += output * (weights[at + 2] ?? 0);
        d += output * (weights[at + 3] ?? 0);
      }
      const at = TRAITS_AT + 4 * region;
      sums[at] = a;
      sums[at + 1] = b;
      sums[at + 2] = c;
      sums[at + 3] = d;
    }
  }
}

function addRow(
  sums: Float64Array,
  at: number,
  table: Float64Array,
  row: number,
  sign: number,
): void {
  for (let to = at, from = row; to < at + WIDTH; to += 4, from += 4) {
    sums[to] = (sums[to] ?? 0) + sign * (table[from] ?? 0);
    sums[to + 1] = (sums[to + 1] ?? 0) + sign * (table[from + 1] ?? 0);
    sums[to + 2] = (sums[to + 2] ?? 0) + sign * (table[from + 2] ?? 0);
    sums[to + 3] = (sums[to + 3] ?? 0) + sign * (table[from + 3] ?? 0);
  }
}

function swapRow(
  sums: Float64Array,
  at: number,
  table: Float64Array,
  before: number,
  after: number,
): void {
  for (let to = at, old = before, now = after; to < at + WIDTH; to += 4, old += 4, now += 4) {
    sums[to] = (sums[to] ?? 0) + (table[now] ?? 0) - (table[old] ?? 0);
    sums[to + 1] = (sums[to + 1] ?? 0) + (table[now + 1] ?? 0) - (table[old + 1] ?? 0);
    sums[to + 2] = (sums[to + 2] ?? 0) + (table[now + 2] ?? 0) - (table[old + 2] ?? 0);
    sums[to + 3] = (sums[to + 3] ?? 0) + (table[now + 3] ?? 0) - (table[old + 3] ?? 0);
  }
}

// Math.max(0, x) would be a branch that the processor cannot predict.
const rectified = (x: number): number => (x + Math.abs(x)) * 0.5;

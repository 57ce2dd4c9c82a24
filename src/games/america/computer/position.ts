import { ROLLS, ROLLS_PER_ROUND } from '../rules/dice.js';
import { type Graph, RINGS, WILD } from './graph.js';
import { anchorAt, judge } from './layers.js';
import { CROWDS, type Network, PURSES, STOCKS } from './network.js';
import { FILLED, narrowed } from './spans.js';
import { type Wiring, wiringOf } from './wiring.js';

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
const GONE = FILLED;
const LOOKS_PER_SPAN = CROWDS;
const CROWD = Uint8Array.from({ length: RINGS }, (_, ring) => {
  const neighbors = ring.toString(2).replaceAll('0', '').length;
  return Math.min(Math.max(neighbors, 1), CROWDS) - 1;
});

const UNANCHORED = -1;
/** Counts the sheets that the layers have held. They hold the last. */
let latestAnchor = 0;

/**
 * A sheet that knows how it differs from the one that the network's layers hold, so that trying a
 * move costs only what it changes. Training spends much of its time here, hence the flat arrays.
 */
export class Position implements Standing {
  readonly spans: Uint8Array;
  /** The spans, the rings, then the looks: an area's span and crowd, which its neighbors see. */
  readonly cells: Uint8Array;
  readonly wiring: Wiring;
  colorChanges = 0;
  guards = 0;
  dupes = 0;
  rollsDone = 0;
  bag = 0;
  round = 0;
  /** The rolls done and whether the wild is in the bag. */
  moment = 0;
  empty = 0;
  private anchor = UNANCHORED;
  /** One bit for each area whose features may differ from the anchor's, in two words. */
  private changedLow = 0;
  private changedHigh = 0;

  constructor(
    readonly graph: Graph,
    readonly network: Network,
  ) {
    this.cells = new Uint8Array(3 * graph.size);
    this.spans = this.cells.subarray(0, graph.size);
    this.wiring = wiringOf(graph);
  }

  load(standing: Standing): void {
    const { cells } = this;
    const { size, starts, borders, bits } = this.graph;
    this.copyCounts(standing);
    this.round = Math.floor(knownRoll(this.rollsDone) / ROLLS_PER_ROUND);
    this.moment = 2 * knownRoll(this.rollsDone) + ((this.bag >> WILD) & 1);
    this.empty = 0;
    this.anchor = UNANCHORED;
    cells.set(standing.spans);
    cells.fill(0, size);
    for (let area = 0; area < size; area++) {
      if (cells[area] === GONE) continue;
      this.empty++;
      for (let border = starts[area] ?? 0; border < (starts[area + 1] ?? 0); border++) {
        const ring = size + (borders[border] ?? 0);
        cells[ring] = (cells[ring] ?? 0) | (bits[border] ?? 0);
      }
    }
    for (let area = 0; area < size; area++) {
      cells[2 * size + area] = lookOf(cells[area] ?? 0, cells[size + area] ?? 0);
    }
  }

  copy(other: Position): void {
    this.cells.set(other.cells);
    this.copyCounts(other);
    this.round = other.round;
    this.moment = other.moment;
    this.empty = other.empty;
    this.anchor = other.anchor;
    this.changedLow = other.changedLow;
    this.changedHigh = other.changedHigh;
  }

  /** Fills an empty area with a number, or with HARMLESS. */
  fill(area: number, value: number): void {
    const { cells } = this;
    const { size, starts, borders, bits } = this.graph;
    const { nearLow, nearHigh } = this.wiring;
    let low = nearLow[area] ?? 0;
    let high = nearHigh[area] ?? 0;
    cells[area] = GONE;
    cells[2 * size + area] = lookOf(GONE, 0);
    this.empty--;
    for (let border = starts[area] ?? 0; border < (starts[area + 1] ?? 0); border++) {
      const other = borders[border] ?? 0;
      const span = cells[other] ?? 0;
      if (span === GONE) continue;
      const left = narrowed(span, value);
      const ring = (cells[size + other] ?? 0) & ~(bits[border] ?? 0);
      const look = lookOf(left, ring);
      const noticed = -Number(look !== cells[2 * size + other]);
      low |= noticed & (nearLow[other] ?? 0);
      high |= noticed & (nearHigh[other] ?? 0);
      cells[other] = left;
      cells[size + other] = ring;
      cells[2 * size + other] = look;
    }
    this.changedLow |= low;
    this.changedHigh |= high;
  }

  /** Makes copies of this sheet quick to estimate, until another is settled. No estimate changes. */
  settle(): void {
    if (this.anchor === latestAnchor && (this.changedLow | this.changedHigh) === 0) return;
    anchorAt(this);
    this.anchor = ++latestAnchor;
    this.changedLow = 0;
    this.changedHigh = 0;
  }

  /** The crosses still to come, those of the areas left empty at the end included. */
  estimate(): number {
    if (this.rollsDone === ROLLS) return this.empty;
    if (this.anchor !== latestAnchor) this.settle();
    return judge(this, this.changedLow, this.changedHigh);
  }

  regionRow(region: number): number {
    return 2 * this.moment + ((this.bag >> region) & 1);
  }

  purseRow(): number {
    return this.round * PURSES + (this.colorChanges * STOCKS + this.guards) * STOCKS + this.dupes;
  }

  private copyCounts(other: Standing): void {
    this.colorChanges = other.colorChanges;
    this.guards = other.guards;
    this.dupes = other.dupes;
    this.rollsDone = other.rollsDone;
    this.bag = other.bag;
  }
}

const lookOf = (span: number, ring: number): number => span * LOOKS_PER_SPAN + (CROWD[ring] ?? 0);

/** The first rounds of a game longer than those that it was trained on are judged like the first of those. */
function knownRoll(rollsDone: number): number {
  return rollsDone < 0 ? (rollsDone + ROLLS) % ROLLS_PER_ROUND : Math.min(rollsDone, ROLLS - 1);
}

import { allocate, FLOAT_BYTES, HEAP } from '../../src/games/america/computer/assembler.js';
import { REGIONS } from '../../src/games/america/computer/graph.js';
import { ADDRESSES, listRows } from '../../src/games/america/computer/layers.js';
import {
  FEATURES,
  HEADS,
  type Network,
  STARTS,
  TRAITS,
  UNITS,
} from '../../src/games/america/computer/network.js';
import type { Position } from '../../src/games/america/computer/position.js';
import { FILLED } from '../../src/games/america/computer/spans.js';
import { adding, backLayer, gating, spreading } from './kernels.js';

const { LIST, OUTPUTS, SUMS, HIDDEN, TOTALS, HEAD_OUTPUTS } = ADDRESSES;
const heads = new Float32Array(HEAP, HEAD_OUTPUTS, HEADS);
const byStart = allocate(STARTS);
const byTotal = allocate(TRAITS);
const BY_START = byStart.byteOffset;
const BY_TOTAL = byTotal.byteOffset;
const BY_UNIT = allocate(UNITS).byteOffset;
const BY_SUM = allocate(REGIONS * FEATURES).byteOffset;
const BY_FEATURE = allocate(FEATURES).byteOffset;

const [gateHeads, gateUnits, gateFeatures] = [gating(HEADS), gating(UNITS), gating(FEATURES)];
const [addStarts, addUnits] = [adding(STARTS), adding(UNITS)];
const fromHeads = backLayer(TRAITS, HEADS);
const fromTraits = backLayer(UNITS, TRAITS);
const fromUnits = backLayer(FEATURES, UNITS);
const spread = spreading(FEATURES);

const rowAt = (start: number, row: number, width: number): number =>
  start + row * width * FLOAT_BYTES;

/** Adds the slope of half the squared error to `slopes`, and returns the error. */
export function addGradient(position: Position, target: number, slopes: Network): number {
  position.settle();
  const error = position.estimate() - target;
  // Networks are laid out alike, so every slope lies equally far from its weight.
  const shift = slopes.area.byteOffset - position.network.area.byteOffset;
  throughVerdict(position, error, slopes);
  throughHeads(position, error, shift);
  throughRegions(position, shift);
  throughAreas(position, shift);
  return error;
}

function throughVerdict({ network, round }: Position, error: number, slopes: Network): void {
  for (let head = 0, at = round * HEADS; head < heads.length; head++, at++) {
    byStart[head] = error * (network.verdict[at] ?? 0);
    slopes.verdict[at] = (slopes.verdict[at] ?? 0) + error * (heads[head] ?? 0);
  }
  byStart[HEADS] = error;
}

function throughHeads(position: Position, error: number, shift: number): void {
  const { clock, purse, head } = position.network;
  gateHeads(BY_START, HEAD_OUTPUTS, BY_START);
  addStarts(rowAt(clock.byteOffset, position.moment, STARTS) + shift, BY_START);
  addStarts(rowAt(purse.byteOffset, position.purseRow(), STARTS) + shift, BY_START);
  const weights = rowAt(head.byteOffset, position.round * TRAITS, HEADS);
  fromHeads(TOTALS, weights, BY_START, weights + shift, BY_TOTAL);
  byTotal[0] = (byTotal[0] ?? 0) + error;
}

function throughRegions(position: Position, shift: number): void {
  const { network, round } = position;
  const traits = rowAt(network.trait.byteOffset, round * UNITS, TRAITS);
  const units = rowAt(network.unit.byteOffset, round * FEATURES, UNITS);
  const starts = network.region.byteOffset + shift;
  for (let region = 0; region < REGIONS; region++) {
    const hidden = rowAt(HIDDEN, region, UNITS);
    fromTraits(hidden, traits, BY_TOTAL, traits + shift, BY_UNIT);
    gateUnits(BY_UNIT, hidden, BY_UNIT);
    addUnits(rowAt(starts, position.regionRow(region), UNITS), BY_UNIT);
    const sums = rowAt(SUMS, region, FEATURES);
    fromUnits(sums, units, BY_UNIT, units + shift, rowAt(BY_SUM, region, FEATURES));
  }
}

function throughAreas(position: Position, shift: number): void {
  const { size, regions } = position.graph;
  for (let area = 0; area < size; area++) {
    if (position.spans[area] === FILLED) continue;
    const bySum = rowAt(BY_SUM, regions[area] ?? 0, FEATURES);
    gateFeatures(bySum, rowAt(OUTPUTS, area, FEATURES), BY_FEATURE);
    spread(LIST, listRows(position, area), shift, BY_FEATURE);
  }
}

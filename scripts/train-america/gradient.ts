import { REGIONS } from '../../src/games/america/computer/graph.js';
import { HEADS, type Network, TRAITS, UNITS } from '../../src/games/america/computer/network.js';
import type { Position } from '../../src/games/america/computer/position.js';
import { FILLED } from '../../src/games/america/computer/spans.js';

/** A slight pull of the totals towards 0, without which they wander off together. */
const TETHER = 0.0001;

const byTotal = new Float64Array(TRAITS + 1);
const byUnit = new Float64Array(REGIONS * UNITS);

/** Adds the slope of half the squared error to `slopes`, and returns the error. */
export function addGradient(position: Position, target: number, slopes: Network): number {
  const error = position.estimate() - target;
  throughHeads(position, error, slopes);
  throughRegions(position, slopes);
  throughAreas(position, slopes);
  return error;
}

function add(table: Float64Array, index: number, amount: number): void {
  table[index] = (table[index] ?? 0) + amount;
}

function throughHeads(position: Position, error: number, slopes: Network): void {
  const weights = position.network.head;
  const clockRow = position.clockRow();
  const purseRow = position.purseRow();
  for (let total = 0; total <= TRAITS; total++) {
    byTotal[total] = TETHER * (position.totals[total] ?? 0);
  }
  add(byTotal, 0, error);
  add(byTotal, TRAITS, error);
  add(slopes.clock, clockRow + HEADS, error);
  add(slopes.purse, purseRow + HEADS, error);
  for (let head = 0, at = position.headRow(); head < HEADS; head++, at += TRAITS + 2) {
    const output = position.heads[head] ?? 0;
    if (output === 0) continue;
    const slope = error * (weights[at + TRAITS + 1] ?? 0);
    add(slopes.head, at + TRAITS + 1, error * output);
    add(slopes.clock, clockRow + head, slope);
    add(slopes.purse, purseRow + head, slope);
    for (let total = 0; total <= TRAITS; total++) {
      add(slopes.head, at + total, slope * (position.totals[total] ?? 0));
      add(byTotal, total, slope * (weights[at + total] ?? 0));
    }
  }
}

function throughRegions(position: Position, slopes: Network): void {
  const weights = position.network.trait;
  for (let unit = 0, at = position.traitRow(); unit < UNITS; unit++, at += TRAITS) {
    let slope = 0;
    let outputs = 0;
    for (let trait = 0; trait < TRAITS; trait++) {
      slope += (byTotal[trait] ?? 0) * (weights[at + trait] ?? 0);
    }
    for (let index = unit; index < byUnit.length; index += UNITS) {
      const input = position.sums[index] ?? 0;
      const active = Number(input > 0);
      outputs += active * input;
      byUnit[index] = active * slope;
    }
    for (let trait = 0; trait < TRAITS; trait++) {
      add(slopes.trait, at + trait, outputs * (byTotal[trait] ?? 0));
    }
  }
  for (let region = 0; region < REGIONS; region++) {
    addUnits(slopes.region, position.regionRow(region), region);
  }
}

function throughAreas(position: Position, slopes: Network): void {
  const { size, regions, starts, borders } = position.graph;
  for (let area = 0; area < size; area++) {
    const span = position.spans[area] ?? 0;
    if (span === FILLED) continue;
    addUnits(slopes.area, position.areaRow(area), regions[area] ?? 0);
    for (let border = starts[area] ?? 0; border < (starts[area + 1] ?? 0); border++) {
      const other = borders[border] ?? 0;
      if (other > area || position.spans[other] === FILLED) continue;
      add(slopes.border, position.borderRow(area, other) + span, byTotal[TRAITS] ?? 0);
    }
  }
}

function addUnits(table: Float64Array, row: number, region: number): void {
  const width = UNITS;
  for (let unit = 0; unit < width; unit++)
    add(table, row + unit, byUnit[region * width + unit] ?? 0);
}

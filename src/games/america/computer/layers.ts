// The network's pass from areas to regions to the sheet. All games share its working memory, which
// holds one sheet, the anchor. A sheet that differs in a few areas is judged without disturbing it.
import { ROLLS } from '../rules/dice.js';
import { allocate, FLOAT_BYTES, HEAP } from './assembler.js';
import { type Graph, REGIONS, RINGS, SETTING_KEYS } from './graph.js';
import { dotProduct, layer, pooling, summing } from './kernels.js';
import { CROWDS, FEATURES, HEADS, type Network, STARTS, TABLES, TRAITS, UNITS } from './network.js';
import { FILLED, SPANS } from './spans.js';
import { MOST_AREAS, type Wiring } from './wiring.js';

/** What the layers read of a position. */
interface Inputs {
  readonly graph: Graph;
  readonly wiring: Wiring;
  readonly network: Network;
  readonly cells: Uint8Array;
  readonly round: number;
  readonly moment: number;
  readonly empty: number;
  readonly rollsDone: number;
  purseRow(): number;
  regionRow(region: number): number;
}

/** About how many areas a roll fills well. It keeps what the network must add small. */
export const PACE = 1.75;

// Constants of this module compile to literals; imported ones are loaded at every use.
const GONE = FILLED;
const RING_COUNT = RINGS;
const SETTINGS = SETTING_KEYS[0] * SETTING_KEYS[1] * SETTING_KEYS[2];
const LOOKS = SPANS.length * CROWDS;
const FEATURE_BYTES = FEATURES * FLOAT_BYTES;
const UNIT_BYTES = UNITS * FLOAT_BYTES;
const TRAIT_BYTES = TRAITS * FLOAT_BYTES;
const HEAD_BYTES = HEADS * FLOAT_BYTES;
const START_BYTES = STARTS * FLOAT_BYTES;

const reserve = (floats: number): number => allocate(floats).byteOffset;
const floats = new Float32Array(HEAP);
const words = new Int32Array(HEAP);
const ZEROS = reserve(FEATURES);
const LIST = reserve(MOST_AREAS + 1);
const OUTPUTS = reserve(MOST_AREAS * FEATURES);
const SUMS = reserve(REGIONS * FEATURES);
const HIDDEN = reserve(REGIONS * UNITS);
const REGION_TRAITS = reserve(REGIONS * TRAITS);
const TRIAL_OUTPUT = reserve(FEATURES);
const TRIAL_SUMS = reserve(REGIONS * FEATURES);
const TRIAL_HIDDEN = reserve(REGIONS * UNITS);
const TRIAL_TRAITS = reserve(REGIONS * TRAITS);
const TOTALS = reserve(TRAITS);
const HEAD_STARTS = reserve(STARTS);
const HEAD_OUTPUTS = reserve(HEADS);
const VERDICT = reserve(1);

/** Where the trainer finds each layer, once the anchor itself has been judged. */
export const ADDRESSES = { LIST, OUTPUTS, SUMS, HIDDEN, TOTALS, HEAD_OUTPUTS } as const;

const pool = pooling(FEATURES);
const toUnits = layer(FEATURES, UNITS, 'rectified');
const toTraits = layer(UNITS, TRAITS, 'linear');
const toHeads = layer(TRAITS, HEADS, 'rectified');
const sumTraits = summing(TRAITS);
const sumStarts = summing(STARTS);
const weighHeads = dotProduct(HEADS);

/** The addresses of the anchor's network's tables, since `byteOffset` is slow to ask for. */
const at = {
  area: 0,
  border: 0,
  region: 0,
  unit: 0,
  trait: 0,
  head: 0,
  clock: 0,
  purse: 0,
  verdict: 0,
};
let held: Network | undefined;
/** One bit for each empty area of the anchor, in two words. */
const emptyBits = new Int32Array(2);

export function anchorAt(position: Inputs): void {
  const { cells, network } = position;
  const { size, regions } = position.graph;
  if (network !== held) {
    for (const table of TABLES) at[table] = network[table].byteOffset;
    held = network;
  }
  floats.fill(0, SUMS >> 2, (SUMS >> 2) + REGIONS * FEATURES);
  emptyBits[0] = 0;
  emptyBits[1] = 0;
  for (let area = 0; area < size; area++) {
    if (cells[area] === GONE) continue;
    emptyBits[area >> 5] = (emptyBits[area >> 5] ?? 0) | (1 << area);
    const sum = SUMS + (regions[area] ?? 0) * FEATURE_BYTES;
    pool(LIST, listRows(position, area), OUTPUTS + area * FEATURE_BYTES, ZEROS, sum, sum);
  }
  boilDown(position, (1 << REGIONS) - 1, SUMS, HIDDEN, REGION_TRAITS);
}

/** The estimate of a sheet that differs from the anchor only in the areas whose bits are given. */
export function judge(position: Inputs, low: number, high: number): number {
  const { round } = position;
  let stale = repool(position, low & (emptyBits[0] ?? 0), 0, 0);
  stale = repool(position, high & (emptyBits[1] ?? 0), 32, stale);
  boilDown(position, stale, TRIAL_SUMS, TRIAL_HIDDEN, TRIAL_TRAITS);

  let end = LIST;
  for (let region = 0; region < REGIONS; region++, end += 4) {
    const shift = ((stale >> region) & 1) * (TRIAL_TRAITS - REGION_TRAITS);
    words[end >> 2] = REGION_TRAITS + shift + region * TRAIT_BYTES;
  }
  sumTraits(LIST, end, TOTALS);
  words[LIST >> 2] = at.clock + position.moment * START_BYTES;
  words[(LIST >> 2) + 1] = at.purse + position.purseRow() * START_BYTES;
  sumStarts(LIST, LIST + 8, HEAD_STARTS);
  toHeads(TOTALS, at.head + round * TRAITS * HEAD_BYTES, HEAD_STARTS, HEAD_OUTPUTS);
  weighHeads(HEAD_OUTPUTS, at.verdict + round * HEAD_BYTES, VERDICT);

  const unfilled = position.empty - PACE * (ROLLS - position.rollsDone);
  const start = floats[(HEAD_STARTS + HEAD_BYTES) >> 2] ?? 0;
  return unfilled + start + (floats[TOTALS >> 2] ?? 0) + (floats[VERDICT >> 2] ?? 0);
}

/** Lists the addresses of the rows that add up to an area's features, and returns the list's end. */
export function listRows({ cells, graph, wiring }: Inputs, area: number): number {
  const { size, starts, borders, settings } = graph;
  const { home, common } = wiring;
  const span = cells[area] ?? 0;
  let end = LIST >> 2;
  if (span === GONE) {
    words[end] = ZEROS;
    return LIST + 4;
  }
  const ring = cells[size + area] ?? 0;
  const setting = settings[area * RING_COUNT + ring] ?? 0;
  words[end++] = at.area + (span * SETTINGS + setting) * FEATURE_BYTES;
  const last = starts[area + 1] ?? 0;
  for (let border = starts[area] ?? 0; border < last; border++) {
    const look = cells[2 * size + (borders[border] ?? 0)] ?? 0;
    const shared = -(ring & (common[border] ?? 0)) >>> 31;
    const kind = 4 * span + 2 * (home[border] ?? 0) + shared;
    words[end] = at.border + (kind * LOOKS + look) * FEATURE_BYTES;
    // A filled neighbor's row is overwritten. Skipping it would be a branch that is hard to predict.
    end += (look - LOOKS) >>> 31;
  }
  return end << 2;
}

/** Adds the regions that it touches to `touched`, and returns them. */
function repool(position: Inputs, areas: number, first: number, touched: number): number {
  const { regions } = position.graph;
  let stale = touched;
  for (let left = areas; left !== 0; left &= left - 1) {
    const area = first + 31 - Math.clz32(left & -left);
    const region = regions[area] ?? 0;
    const to = TRIAL_SUMS + region * FEATURE_BYTES;
    const from = to + (1 - ((stale >> region) & 1)) * (SUMS - TRIAL_SUMS);
    pool(LIST, listRows(position, area), TRIAL_OUTPUT, OUTPUTS + area * FEATURE_BYTES, from, to);
    stale |= 1 << region;
  }
  return stale;
}

function boilDown(
  position: Inputs,
  regions: number,
  sums: number,
  hidden: number,
  traits: number,
): void {
  const unitWeights = at.unit + position.round * FEATURES * UNIT_BYTES;
  const traitWeights = at.trait + position.round * UNITS * TRAIT_BYTES;
  for (let left = regions; left !== 0; left &= left - 1) {
    const region = 31 - Math.clz32(left & -left);
    const units = hidden + region * UNIT_BYTES;
    const start = at.region + position.regionRow(region) * UNIT_BYTES;
    toUnits(sums + region * FEATURE_BYTES, unitWeights, start, units);
    toTraits(units, traitWeights, ZEROS, traits + region * TRAIT_BYTES);
  }
}

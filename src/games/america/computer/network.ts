import { readFileSync } from 'node:fs';
import { sum } from '../../../engine/lists.js';
import { ROLLS, ROUNDS } from '../rules/dice.js';
import { USES_PER_POWER } from '../rules/sheet.js';
import { allocate, LANES } from './assembler.js';
import { SETTING_KEYS } from './graph.js';
import { SPANS } from './spans.js';

/** How many numbers describe an empty area, and so a region's areas added up. */
export const FEATURES = 32;
/** The width of a region's hidden layer. */
export const UNITS = 48;
/** How many numbers a region is boiled down to. */
export const TRAITS = 16;
/** The width of the sheet's hidden layer. */
export const HEADS = 32;
/** A start for each head, then one for the estimate, padded to whole vectors. */
export const STARTS = HEADS + LANES;
export const STOCKS = USES_PER_POWER + 1;
export const PURSES = STOCKS ** 3;
/** An area's crowd is whether it has one empty neighbor, two or more. */
export const CROWDS = 3;

/** The network's tables: what picks a row, and the row's width. No weight belongs to one map. */
export const SHAPES = {
  /** By an empty area's span and setting: starts its features. */
  area: { keys: [SPANS.length, ...SETTING_KEYS], width: FEATURES },
  /**
   * Adds to them for each empty neighbor. By the area's span, being in one region, having an empty
   * neighbor in common, and the neighbor's span and crowd.
   */
  border: { keys: [SPANS.length, 2, 2, SPANS.length, CROWDS], width: FEATURES },
  /** By rolls done, the wild in the bag and the region's die in the bag: starts a region's units. */
  region: { keys: [ROLLS, 2, 2], width: UNITS },
  /** By round and feature. */
  unit: { keys: [ROUNDS, FEATURES], width: UNITS },
  /** By round and unit. */
  trait: { keys: [ROUNDS, UNITS], width: TRAITS },
  /** By round and trait, which is added up over the regions. */
  head: { keys: [ROUNDS, TRAITS], width: HEADS },
  /** By rolls done and the wild in the bag. */
  clock: { keys: [ROLLS, 2], width: STARTS },
  /** By round and the powers left. */
  purse: { keys: [ROUNDS, STOCKS, STOCKS, STOCKS], width: STARTS },
  /** By round: what each head adds to the estimate. */
  verdict: { keys: [ROUNDS], width: HEADS },
} as const;

export type Table = keyof typeof SHAPES;
export type Network = Readonly<Record<Table, Float32Array>>;

export const TABLES = Object.keys(SHAPES) as readonly Table[];

function sizeOf(table: Table): number {
  const { keys, width } = SHAPES[table];
  return keys.reduce<number>((size, key) => size * key, width);
}

export function blankNetwork(): Network {
  return Object.fromEntries(TABLES.map((table) => [table, allocate(sizeOf(table))])) as Network;
}

const STEPS_PER_UNIT = 2048;
const FILE_BYTES = 2 * sum(TABLES.map(sizeOf));

/** A weights file is the tables in order, in 16-bit fixed point. */
export function makeWeights(network: Network): Buffer {
  const file = Buffer.alloc(FILE_BYTES);
  let offset = 0;
  for (const table of TABLES) {
    for (const weight of network[table]) {
      offset = file.writeInt16LE(Math.round(weight * STEPS_PER_UNIT), offset);
    }
  }
  return file;
}

export function parseWeights(file: Buffer): Network {
  if (file.length !== FILE_BYTES) {
    throw new RangeError(`A weights file has ${FILE_BYTES} bytes, not ${file.length}`);
  }
  const words = new DataView(file.buffer, file.byteOffset, file.length);
  const network = blankNetwork();
  let offset = 0;
  for (const weights of Object.values(network)) {
    for (let index = 0; index < weights.length; index++, offset += 2) {
      weights[index] = words.getInt16(offset, true) / STEPS_PER_UNIT;
    }
  }
  return network;
}

let network: Network | undefined;

export function trainedNetwork(): Network {
  network ??= parseWeights(readFileSync(new URL('weights.bin', import.meta.url)));
  return network;
}

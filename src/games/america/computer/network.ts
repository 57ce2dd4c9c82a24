import { readFileSync } from 'node:fs';
import { sum } from '../../../engine/lists.js';
import { ROLLS, ROUNDS } from '../rules/dice.js';
import { USES_PER_POWER } from '../rules/sheet.js';
import { SETTING_KEYS } from './graph.js';
import { SPANS } from './spans.js';

/** The width of a region's hidden layer. */
export const UNITS = 32;
/** How many numbers a region is boiled down to. Position unrolls its loops over them. */
export const TRAITS = 4;
/** The width of the sheet's hidden layer. */
export const HEADS = 16;
export const STOCKS = USES_PER_POWER + 1;
export const PURSES = STOCKS ** 3;

/** The network's tables: what picks a row, and the row's width. No weight belongs to one map. */
export const SHAPES = {
  /** By an empty area's span and setting: adds to its region. */
  area: { keys: [SPANS.length, ...SETTING_KEYS], width: UNITS },
  /** By rolls done, the wild in the bag and the region's die in the bag: starts a region. */
  region: { keys: [ROLLS, 2, 2], width: UNITS },
  /** By round and unit. */
  trait: { keys: [ROUNDS, UNITS], width: TRAITS },
  /** By round, being in one region and the spans of two empty neighbors: adds to the friction. */
  border: { keys: [ROUNDS, 2, SPANS.length, SPANS.length], width: 1 },
  /** By round and head: weighs the traits and the friction, and last the head itself. */
  head: { keys: [ROUNDS, HEADS], width: TRAITS + 2 },
  /** By rolls done and the wild in the bag: starts the heads, and last the estimate. */
  clock: { keys: [ROLLS, 2], width: HEADS + 1 },
  /** By round and the powers left: likewise. */
  purse: { keys: [ROUNDS, STOCKS, STOCKS, STOCKS], width: HEADS + 1 },
} as const;

export type Table = keyof typeof SHAPES;
export type Network = Readonly<Record<Table, Float64Array>>;

export const TABLES = Object.keys(SHAPES) as readonly Table[];

function sizeOf(table: Table): number {
  const { keys, width } = SHAPES[table];
  return keys.reduce<number>((size, key) => size * key, width);
}

export function blankNetwork(): Network {
  return Object.fromEntries(
    TABLES.map((table) => [table, new Float64Array(sizeOf(table))]),
  ) as Network;
}

const STEPS_PER_UNIT = 512;
const FILE_BYTES = 2 * sum(TABLES.map(sizeOf));

/** A weights file is the tables in order, in 16-bit fixed point. */
export function makeWeights(network: Network): Buffer {
  const file = Buffer.alloc(FILE_BYTES);
  let offset = 0;
  for (const weight of TABLES.flatMap((table) => [...network[table]])) {
    offset = file.writeInt16LE(Math.round(weight * STEPS_PER_UNIT), offset);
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

import { range } from '../../../engine/lists.js';
import {
  addressAt,
  advance,
  assemble,
  type Code,
  constant,
  FIRST_VECTOR,
  FLOAT_BYTES,
  get,
  integer,
  type Kernel,
  LANES,
  larger,
  load,
  loadOne,
  minus,
  offset,
  plus,
  set,
  store,
  storeLaneSum,
  times,
  until,
} from './assembler.js';

/** A unit's slope below zero. A power of two, so that sums of outputs stay exact. */
export const LEAK = 1 / 16;

const FACTOR = FIRST_VECTOR;
const total = (vector: number): number => FACTOR + 1 + vector;
const rectified = (local: number): Code => larger(get(local), times(get(local), get(FACTOR)));

/** The same code for each vector of a row. */
export function across(width: number, code: (vector: number) => Code): Code {
  return range(width / LANES).flatMap(code);
}

function addListed(width: number, list: number, end: number, row: number): Code {
  return until(list, end, [
    set(row, addressAt(get(list))),
    across(width, (v) => set(total(v), plus(get(total(v)), load(row, v)))),
    advance(list, 1),
  ]);
}

/** `out` is the sum of the rows whose addresses are listed. */
export function summing(width: number): Kernel {
  const [list, end, out, row] = [0, 1, 2, 3];
  return assemble(3, [
    addListed(width, list, end, row),
    across(width, (v) => store(out, v, get(total(v)))),
  ]);
}

/** `out` is the rectified sum of the listed rows, and `to` is `from` with `out` in place of `old`. */
export function pooling(width: number): Kernel {
  const [list, end, out, old, from, to, row] = [0, 1, 2, 3, 4, 5, 6];
  return assemble(6, [
    addListed(width, list, end, row),
    set(FACTOR, constant(LEAK)),
    across(width, (v) => [
      ...set(total(v), rectified(total(v))),
      ...store(to, v, plus(minus(load(from, v), load(old, v)), get(total(v)))),
      ...store(out, v, get(total(v))),
    ]),
  ]);
}

/** `out` is `bias` plus a row of `weights` for each input, times that input. */
export function layer(inputs: number, width: number, kind: 'rectified' | 'linear'): Kernel {
  const [input, weights, bias, out, end] = [0, 1, 2, 3, 4];
  const addInput = [
    set(FACTOR, loadOne(input)),
    across(width, (v) => set(total(v), plus(get(total(v)), times(load(weights, v), get(FACTOR))))),
    advance(input, 1),
    advance(weights, width),
  ];
  return assemble(4, [
    set(end, offset(get(input), integer(inputs * FLOAT_BYTES))),
    across(width, (v) => set(total(v), load(bias, v))),
    until(input, end, addInput),
    set(FACTOR, constant(LEAK)),
    across(width, (v) => store(out, v, kind === 'linear' ? get(total(v)) : rectified(total(v)))),
  ]);
}

/** `out` is one float. */
export function dotProduct(width: number): Kernel {
  const [a, b, out] = [0, 1, 2];
  return assemble(3, [
    across(width, (v) => set(FACTOR, plus(get(FACTOR), times(load(a, v), load(b, v))))),
    storeLaneSum(out, FACTOR),
  ]);
}

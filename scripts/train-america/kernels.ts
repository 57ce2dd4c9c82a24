import {
  addressAt,
  advance,
  assemble,
  constant,
  either,
  exceeds,
  FIRST_VECTOR,
  FLOAT_BYTES,
  get,
  integer,
  type Kernel,
  LANES,
  load,
  loadOne,
  offset,
  over,
  plus,
  root,
  set,
  store,
  storeLaneSum,
  times,
  until,
} from '../../src/games/america/computer/assembler.js';
import { across, LEAK } from '../../src/games/america/computer/kernels.js';

const [A, B] = [FIRST_VECTOR, FIRST_VECTOR + 1];

/** Adds `row` to the rows that lie `shift` bytes past the listed addresses. */
export function spreading(width: number): Kernel {
  const [list, end, shift, row, to] = [0, 1, 2, 3, 4];
  return assemble(4, [
    until(list, end, [
      set(to, offset(addressAt(get(list)), get(shift))),
      across(width, (v) => store(to, v, plus(load(to, v), load(row, v)))),
      advance(list, 1),
    ]),
  ]);
}

export function adding(width: number): Kernel {
  const [to, row] = [0, 1];
  return assemble(2, [across(width, (v) => store(to, v, plus(load(to, v), load(row, v))))]);
}

/** Takes `slopes` back through the rectifiers that gave `outputs`. */
export function gating(width: number): Kernel {
  const [slopes, outputs, out] = [0, 1, 2];
  return assemble(3, [
    set(A, constant(LEAK)),
    across(width, (v) => {
      const firing = exceeds(load(outputs, v), get(B));
      return store(out, v, either(load(slopes, v), times(load(slopes, v), get(A)), firing));
    }),
  ]);
}

/** Takes the slopes by a layer's outputs back: adds to `byWeight`, and sets `byInput`. */
export function backLayer(inputs: number, width: number): Kernel {
  const [input, weights, byOutput, byWeight, byInput, end] = [0, 1, 2, 3, 4, 5];
  return assemble(5, [
    set(end, offset(get(input), integer(inputs * FLOAT_BYTES))),
    until(input, end, [
      set(A, loadOne(input)),
      set(B, constant(0)),
      across(width, (v) => [
        ...set(B, plus(get(B), times(load(weights, v), load(byOutput, v)))),
        ...store(byWeight, v, plus(load(byWeight, v), times(get(A), load(byOutput, v)))),
      ]),
      storeLaneSum(byInput, B),
      advance(input, 1),
      advance(byInput, 1),
      advance(weights, width),
      advance(byWeight, width),
    ]),
  ]);
}

const MOMENTUM = 0.9;
const MEMORY = 0.998;
/** Slopes much smaller than this move a weight little, so that rare parts stay calm. */
const DAMPING = 0.01;

/** Adam. It turns `slopes` into steps, given the address of minus the step size. */
export function adam(): Kernel {
  const [slopes, end, means, squares, pace] = [0, 1, 2, 3, 4];
  const blend = (local: number, kept: number, news: readonly number[]) =>
    store(local, 0, plus(times(load(local), constant(kept)), times(news, constant(1 - kept))));
  const size = plus(root(load(squares)), constant(DAMPING));
  return assemble(5, [
    until(slopes, end, [
      // The tiny addition keeps idle parts from decaying into denormal numbers, which are slow.
      set(A, plus(load(slopes), constant(1e-15))),
      blend(means, MOMENTUM, get(A)),
      blend(squares, MEMORY, times(get(A), get(A))),
      store(slopes, 0, over(times(loadOne(pace), load(means)), size)),
      advance(slopes, LANES),
      advance(means, LANES),
      advance(squares, LANES),
    ]),
  ]);
}

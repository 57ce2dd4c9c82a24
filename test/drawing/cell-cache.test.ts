import { expect, test } from 'vitest';
import { comesAgain, findCell, isFading, keepCell } from '../../src/drawing/render/cell-cache.js';
import { CACHED_BYTES, CELL_MEMORY } from '../../src/drawing/render/memory.js';
import { FIELDS } from '../../src/drawing/render/packed-cell.js';
import { range } from '../../src/engine/lists.js';

const memory = Buffer.from(CELL_MEMORY);

function cellOf(n: number) {
  const cell = Buffer.alloc(2000 + (n % 997), n);
  cell.writeUInt16LE(cell.length, FIELDS.size);
  return cell;
}

test('the ring gives back its newest cells whole, lap after lap, and warns of those that go next', () => {
  const perLap = CACHED_BYTES / 2500;
  const all = range(Math.floor(2.5 * perLap));
  for (const n of all) {
    cellOf(n).copy(memory);
    keepCell(~n, n, 0);
  }

  const found = all.filter((n) => findCell(~n, n) >= 0);
  const spoilt = found.filter((n) => {
    const [start, cell] = [findCell(~n, n), cellOf(n)];
    return !memory.subarray(start, start + cell.length).equals(cell);
  });
  const fading = found.filter((n) => isFading(findCell(~n, n)));
  expect(spoilt).toEqual([]);
  expect(found).toEqual(all.slice(-found.length));
  expect(found.length / perLap).toBeCloseTo(1, 1);
  expect(fading).toEqual(found.slice(0, fading.length));
  expect(fading.length / found.length).toBeCloseTo(0.25, 1);
  expect(findCell(12345, all.length - 1)).toBe(-1);
});

test('a cell is worth keeping from the second time that it is made', () => {
  expect([comesAgain(7, 9), comesAgain(7, 9), comesAgain(8, 9)]).toEqual([false, true, false]);
});

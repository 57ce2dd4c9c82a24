import { expect, test } from 'vitest';
import { borrowBuffer, giveBack } from '../../src/drawing/buffers.js';
import { range } from '../../src/engine/lists.js';

test('a buffer that is given back twice is still lent to only one', () => {
  const first = borrowBuffer(100);
  giveBack(first);
  giveBack(first);
  const [second, third] = [borrowBuffer(200), borrowBuffer(200)];
  expect(second.length).toBe(200);
  expect(second.buffer === first.buffer).toBe(true);
  expect(third.buffer === first.buffer).toBe(false);
});

test("someone else's buffer is never lent", () => {
  const own = Buffer.alloc(2 * 65_536);
  giveBack(own);
  expect(borrowBuffer(own.length).buffer === own.buffer).toBe(false);
});

test('no more than 8 MiB are kept', () => {
  const borrowMany = () => range(40).map(() => borrowBuffer(2 ** 19));
  const first = borrowMany();
  first.forEach(giveBack);
  const known = new Set(first.map(({ buffer }) => buffer));
  expect(borrowMany().filter(({ buffer }) => known.has(buffer)).length).toBe(16);
});

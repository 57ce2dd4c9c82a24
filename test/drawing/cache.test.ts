import { expect, test } from 'vitest';
import { Cache, MEGABYTE } from '../../src/drawing/render/cache.js';
import { range } from '../../src/engine/lists.js';

test('a full cache forgets what was used longest ago', () => {
  const cache = new Cache<number>(10 * MEGABYTE, (megabytes) => megabytes * MEGABYTE);
  for (const key of ['a', 'b', 'c']) cache.set(key, 3);
  cache.get('a');
  cache.set('d', 3);
  expect(['a', 'b', 'c', 'd'].map((key) => cache.get(key))).toEqual([3, undefined, 3, 3]);
});

test('what is too large to keep is still handed back', () => {
  const cache = new Cache<number>(MEGABYTE, (megabytes) => megabytes * MEGABYTE);
  expect(cache.obtain('a', () => 2)).toBe(2);
  expect(cache.get('a')).toBeUndefined();
});

test('a nearly full cache keeps all that is in use while the rest comes and goes', () => {
  const cache = new Cache<number>(100 * MEGABYTE, () => MEGABYTE);
  let made = 0;
  for (const oldest of range(300)) {
    for (const key of range(90)) cache.obtain(oldest + ((key * 7) % 90), () => made++);
  }
  expect(made).toBe(90 + 299);
});

import { expect, test } from 'vitest';
import { PictureQueue } from '../../src/drawing/queue.js';

test("the clicker's picture comes first, then tables, then other panels, and a failure stops none", async () => {
  const queue = new PictureQueue();
  const order = [];
  const drawn = ['panel', 'table', 'clicker'].map((urgency) =>
    queue.draw(() => {
      order.push(urgency);
      throw new Error('no ink');
    }, urgency),
  );
  expect(queue.lag).toBeGreaterThan(0);
  await Promise.allSettled(drawn);
  expect([order, queue.lag]).toEqual([['clicker', 'table', 'panel'], 0]);
});

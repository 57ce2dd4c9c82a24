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
  const settled = Promise.allSettled(drawn);
  await drawn[1].catch(() => undefined);
  expect([queue.lagOf('table'), queue.lagOf('panel') > 0]).toEqual([0, true]);
  await settled;
  expect([order, queue.lag]).toEqual([['clicker', 'table', 'panel'], 0]);
});

test('a picture that is no longer wanted leaves the queue undrawn, and takes no other with it', async () => {
  const queue = new PictureQueue();
  const controller = new AbortController();
  const drawn = [];
  const draw = (name: string, signal?: AbortSignal) =>
    queue
      .draw(
        () => {
          drawn.push(name);
          throw new Error('no ink');
        },
        'panel',
        signal,
      )
      .catch((error) => error.message);

  await draw('in time', controller.signal);
  const waiting = [draw('before'), draw('withdrawn', controller.signal), draw('after')];
  controller.abort(new Error('gave way'));
  waiting.push(draw('too late', controller.signal));

  expect(await Promise.all(waiting)).toEqual(['no ink', 'gave way', 'no ink', 'gave way']);
  expect(drawn).toEqual(['in time', 'before', 'after']);
});

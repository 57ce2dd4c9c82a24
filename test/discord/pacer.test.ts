import { expect, onTestFinished, test, vi } from 'vitest';
import { Pacer, REQUESTS_PER_SECOND } from '../../src/discord/rest/pacer.js';
import { range } from '../../src/engine/lists.js';

vi.mock('node:timers/promises', () => ({
  setTimeout: (delay) => new Promise((resolve) => setTimeout(resolve, delay)),
}));

function fakeTime() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'performance'] });
  onTestFinished(() => void vi.useRealTimers());
}

test.each([1, 0.5])(
  "with a share of %d, no second holds more than that part of Discord's limit",
  async (share) => {
    fakeTime();
    const pacer = new Pacer(share);
    const times = [];
    for (const n of range(200))
      pacer.send(async () => {
        // Requests take uneven times to reach Discord.
        await new Promise((resolve) => setTimeout(resolve, n < 50 ? 400 : 10));
        times.push(performance.now());
      });
    await vi.runAllTimersAsync();
    const busiest = Math.max(
      ...times.map((at) => times.filter((t) => t >= at && t < at + 1000).length),
    );
    expect([times.length, busiest]).toEqual([200, Math.floor(share * REQUESTS_PER_SECOND)]);
  },
);

test('edits to one table that wait together are made once', async () => {
  fakeTime();
  const pacer = new Pacer();
  const done = [];
  for (const key of ['a', 'b', 'a', 'b', 'c']) pacer.whenFree(key, () => done.push(key));
  await vi.runAllTimersAsync();
  expect(done).toEqual(['a', 'b', 'c']);
});

test('a new roll goes ahead of minor edits, and takes the place of its own', async () => {
  fakeTime();
  const pacer = new Pacer();
  const done = [];
  for (const key of ['a', 'b', 'c']) pacer.whenFree(key, () => done.push(key), true);
  pacer.whenFree('c', () => done.push('c'));
  await vi.runAllTimersAsync();
  expect(done).toEqual(['c', 'a', 'b']);
});

test('while pictures are backed up, edits start four a second, and then at full pace', async () => {
  fakeTime();
  let backedUp = true;
  const pacer = new Pacer(1, () => backedUp);
  const done = [];
  for (const key of range(40)) pacer.whenFree(`${key}`, () => done.push(key));
  await vi.advanceTimersByTimeAsync(2200);
  expect(done).toEqual(range(8));
  backedUp = false;
  await vi.advanceTimersByTimeAsync(700);
  expect(done).toEqual(range(40));
});

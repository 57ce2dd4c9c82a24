import { once } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Lanes } from '../../src/discord/lanes.js';

function openLanes() {
  const done = [];
  const lanes = new Lanes((error) => done.push(error.message));
  const note = (what: string) => async () => void done.push(what);
  return { lanes, done, note };
}

test('a tap does not wait for an update whose picture is still queued, which runs again after it', async () => {
  const { lanes, done, note } = openLanes();
  lanes.merge('panel', async (giveWay) => {
    if (done.length === 0) await once(giveWay, 'abort');
    giveWay.throwIfAborted();
    done.push('update');
  });
  await nextTurn();
  await lanes.run('panel', note('answer'));
  await lanes.drain();
  expect(done).toEqual(['answer', 'update']);
});

test('an update that ran to its end despite a tap does not stop the next', async () => {
  const { lanes, done, note } = openLanes();
  lanes.merge('panel', (giveWay) => once(giveWay, 'abort').then(note('update')));
  await nextTurn();
  await lanes.run('panel', note('answer'));
  lanes.merge('panel', async (giveWay) => void done.push(giveWay.aborted));
  await lanes.drain();
  expect(done).toEqual(['update', 'answer', false]);
});

test('a tap goes ahead of an update that has not begun', async () => {
  const { lanes, done, note } = openLanes();
  lanes.run('panel', () => nextTurn().then(() => nextTurn().then(note('first answer'))));
  lanes.merge('panel', note('update'));
  await nextTurn();
  lanes.run('panel', note('second answer'));
  await lanes.drain();
  expect(done).toEqual(['first answer', 'second answer', 'update']);
});

test('an update that is already on its way to Discord is waited for, and its failure told', async () => {
  const { lanes, done, note } = openLanes();
  lanes.merge('panel', async (giveWay) => {
    await once(giveWay, 'abort');
    await nextTurn();
    throw new Error('refused');
  });
  await nextTurn();
  lanes.run('panel', () => nextTurn().then(note('answer')));
  await lanes.drain();
  expect(done).toEqual(['refused', 'answer']);
});

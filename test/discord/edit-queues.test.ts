import { once } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { EditQueues } from '../../src/discord/messages/edit-queues.js';

async function settled(queues) {
  while (queues.busy) await nextTurn();
}

function openQueues() {
  const done = [];
  const queues = new EditQueues((error) => done.push(error.message));
  const note = (what: string) => async () => void done.push(what);
  return { queues, done, note };
}

test('a tap does not wait for an update whose picture is still queued, which runs again after it', async () => {
  const { queues, done, note } = openQueues();
  queues.merge('panel', async (signal) => {
    if (done.length === 0) await once(signal, 'abort');
    signal.throwIfAborted();
    done.push('update');
  });
  await nextTurn();
  await queues.run('panel', note('answer'));
  await settled(queues);
  expect(done).toEqual(['answer', 'update']);
});

test('an update that ran to its end despite a tap does not stop the next', async () => {
  const { queues, done, note } = openQueues();
  queues.merge('panel', (signal) => once(signal, 'abort').then(note('update')));
  await nextTurn();
  await queues.run('panel', note('answer'));
  queues.merge('panel', async (signal) => void done.push(signal.aborted));
  await settled(queues);
  expect(done).toEqual(['update', 'answer', false]);
});

test('a tap goes ahead of an update that has not begun', async () => {
  const { queues, done, note } = openQueues();
  queues.run('panel', () => nextTurn().then(() => nextTurn().then(note('first answer'))));
  queues.merge('panel', note('update'));
  await nextTurn();
  queues.run('panel', note('second answer'));
  await settled(queues);
  expect(done).toEqual(['first answer', 'second answer', 'update']);
});

test('an update that is already on its way to Discord is waited for, and its failure told', async () => {
  const { queues, done, note } = openQueues();
  queues.merge('panel', async (signal) => {
    await once(signal, 'abort');
    await nextTurn();
    throw new Error('refused');
  });
  await nextTurn();
  queues.run('panel', () => nextTurn().then(note('answer')));
  await settled(queues);
  expect(done).toEqual(['refused', 'answer']);
});

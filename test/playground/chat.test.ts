import fs from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { carryOut } from '../../playground/chat/actions.js';
import { History } from '../../playground/chat/history.js';
import { pictureSize } from '../../playground/chat/picture-size.js';
import { markRead } from '../../playground/chat/places.js';
import { CHANNEL_ID, GROUP_ID, MODS_ID, openRoom, PLAYERS } from '../../playground/chat/room.js';
import { viewOf } from '../../playground/chat/view.js';
import { sendMessage } from '../../playground/stand-in/messages.js';
import { startStandIn } from '../../playground/stand-in/server.js';
import { createLog } from '../../src/app/log.js';
import { tempFolder } from '../support/bot.js';

const [ANN] = PLAYERS;

async function openSaved(folder = tempFolder()) {
  const standIn = await startStandIn();
  onTestFinished(standIn.close);
  const room = openRoom(standIn);
  const history = new History(room, folder, createLog('silent'));
  const ping = (placeId: string) =>
    sendMessage(room.world, placeId, { body: { content: `<@${ANN.id}>` }, uploads: [] });
  return { room, folder, history, ping, view: () => viewOf(room, ANN, room.channel) };
}

test('threads, the messages of every place and unread pings survive a restart', async () => {
  const { room, folder, history, ping } = await openSaved();
  const { id } = ping(CHANNEL_ID);
  room.world.addChannel({ kind: 'thread', parentId: CHANNEL_ID, name: 'Table 1' }, id);
  for (const placeId of [id, id, GROUP_ID, MODS_ID]) ping(placeId);
  markRead(room, ANN.id, CHANNEL_ID);
  history.close();

  const { places, messages } = (await openSaved(folder)).view();
  expect(places.map(({ name, pings }) => `${name}: ${pings}`)).toEqual([
    'game-night: 0',
    'Table 1: 2',
    'lounge: 0',
    'Ann, Ben, Cleo: 1',
  ]);
  expect(messages[0]?.thread).toEqual({ name: 'Table 1', messages: 2 });
});

test('a chat that was saved as a bare list is still read', async () => {
  const { folder, history, ping } = await openSaved();
  const message = ping(CHANNEL_ID);
  history.close();
  fs.writeFileSync(join(folder, 'messages.json'), JSON.stringify([{ message }]));

  expect((await openSaved(folder)).view().messages).toMatchObject([{ id: message.id }]);
});

test('a hidden channel cannot be given as an option', async () => {
  const { room } = await openSaved();
  const action = { kind: 'type', name: 'send', options: { to: MODS_ID } } as const;

  expect(await carryOut(room, ANN.id, room.channel, action)).toEqual({
    ok: false,
    problem: `${MODS_ID} is not a channel of this server.`,
  });
});

test("a GIF's size is known before it loads", () => {
  const gif = Buffer.alloc(32);
  gif.write('GIF89a');
  gif.writeUInt16LE(640, 6);
  gif.writeUInt16LE(360, 8);

  expect(pictureSize(gif)).toEqual({ width: 640, height: 360 });
});

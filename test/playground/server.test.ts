import { once } from 'node:events';
import fs from 'node:fs';
import { createServer, get, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { History, MESSAGES_KEPT } from '../../playground/chat/history.js';
import { openRoom } from '../../playground/chat/room.js';
import type { Action, Outcome, ToPage, View } from '../../playground/protocol.js';
import { sendMessage } from '../../playground/stand-in/messages.js';
import { startStandIn } from '../../playground/stand-in/server.js';
import { type PlaygroundOptions, startPlayground } from '../../playground/start.js';
import { DEFAULT_PORT, listen } from '../../playground/web/listen.js';
import { createLog } from '../../src/app/log.js';
import { tempFolder } from '../support/bot.js';

const log = createLog('silent');
const newDatabase = () => join(tempFolder(), 'playground.db');

async function open(options: Partial<PlaygroundOptions> = {}) {
  const playground = await startPlayground({
    port: 0,
    databasePath: newDatabase(),
    log,
    ...options,
  });
  onTestFinished(playground.stop);
  return playground;
}

async function visit(url: string, name: string) {
  const socket = new WebSocket(`${url}chat`);
  let view: View | undefined;
  let settle = (_: Outcome) => {};
  socket.on('message', (data) => {
    const message: ToPage = JSON.parse(String(data));
    if (message.kind === 'view') view = message.view;
    else settle(message.outcome);
  });
  function act(action: Action): Promise<Outcome> {
    socket.send(JSON.stringify({ ticket: 1, action }));
    return new Promise((resolve) => (settle = resolve));
  }
  await once(socket, 'open');
  await act({ kind: 'watch', name });
  return { socket, act, locale: () => view?.locale, messages: () => view?.messages ?? [] };
}

async function statusOf(url: string, path: string, headers = {}) {
  const [response] = (await once(get(url, { path, headers }), 'response')) as [IncomingMessage];
  return response.resume().statusCode;
}

async function occupy(port: number): Promise<number> {
  const server = createServer();
  onTestFinished(() => void server.close());
  return listen(server, port).catch(() => port);
}

test('other hosts and origins are refused', async () => {
  const { url } = await open();
  const origin = 'http://other.test';

  expect(await statusOf(url, '/')).toBe(200);
  expect(await statusOf(url, '/', { host: 'localhost:8080' })).toBe(200);
  expect(await statusOf(url, '/', { host: 'localhost.other.test' })).toBe(403);
  expect(await statusOf(url, '/', { origin })).toBe(403);
  for (const options of [{ origin }, { origin: 'null' }, { headers: { host: 'other.test' } }]) {
    await expect(once(new WebSocket(`${url}chat`, options), 'open')).rejects.toThrow('401');
  }
});

test("the stand-in's own port refuses them too", async () => {
  const { apiUrl, gateway, close } = await startStandIn();
  onTestFinished(close);
  const origin = 'http://other.test';

  expect(await statusOf(apiUrl, '/attachments/1/a.png', { host: 'other.test' })).toBe(403);
  await expect(once(new WebSocket(gateway.url, { origin }), 'open')).rejects.toThrow('401');
});

test('only the files of the page are served', async () => {
  const { url } = await open();

  for (const path of ['/../protocol.js', '/%2e%2e/web/files.js', '/tsconfig.json', '/files/1/a']) {
    expect(await statusOf(url, path)).toBe(404);
  }
});

test('a private message is for its owner alone to see or dismiss', async () => {
  const { url } = await open();
  const [ann, ben] = [await visit(url, 'ann'), await visit(url, 'ben')];
  await ann.act({ kind: 'type', name: 'help', options: {} });
  const dismiss: Action = { kind: 'dismiss', messageId: ann.messages()[0]?.id ?? '' };

  expect(await ben.act(dismiss)).toMatchObject({ ok: false });
  expect(ben.messages()).toEqual([]);
  expect(await ann.act(dismiss)).toMatchObject({ ok: true });
  expect(ann.messages()).toEqual([]);
});

test("a language is one player's in all their tabs, and must be one of Discord's", async () => {
  const { url } = await open();
  const [ann, again, ben] = await Promise.all(
    ['ann', 'ann', 'ben'].map((name) => visit(url, name)),
  );

  expect(await ann.act({ kind: 'setLocale', locale: 'de' })).toMatchObject({ ok: true });
  expect(await ann.act({ kind: 'setLocale', locale: 'elvish' })).toMatchObject({ ok: false });
  await expect.poll(again.locale).toBe('de');
  expect([ann.locale(), ben.locale()]).toEqual(['de', 'en-US']);
});

test('an unreadable request closes its own connection and no other', async () => {
  const { url } = await open();
  const [ann, ben] = [await visit(url, 'ann'), await visit(url, 'ben')];
  ann.socket.send('{');
  await once(ann.socket, 'close');

  expect(await ben.act({ kind: 'type', name: 'nothing', options: {} })).toEqual({
    ok: false,
    problem: '/nothing is not offered here.',
  });
});

test('a busy default port gives way to another, and a busy PORT is explained', async () => {
  await occupy(DEFAULT_PORT);
  const port = await occupy(0);

  expect((await open({ port: undefined })).url).not.toContain(`:${DEFAULT_PORT}/`);
  await expect(open({ port })).rejects.toThrow(`Port ${port} is in use. Set PORT`);
});

test('a second playground on the same database points to the first', async () => {
  const databasePath = newDatabase();
  const url = 'http://127.0.0.1:4646/';
  fs.mkdirSync(`${databasePath}-chat`);
  fs.writeFileSync(`${databasePath}-chat/lock`, JSON.stringify({ pid: process.ppid, url }));

  await expect(open({ databasePath })).rejects.toThrow(`already running at ${url}`);
});

test('a damaged chat starts empty, and the game in it goes on', async () => {
  const databasePath = newDatabase();
  const first = await open({ databasePath });
  await (await visit(first.url, 'ann')).act({ kind: 'type', name: 'america start', options: {} });
  await first.stop();
  fs.writeFileSync(`${databasePath}-chat/messages.json`, '[{"message":');

  const ann = await visit((await open({ databasePath })).url, 'ann');
  await ann.act({ kind: 'type', name: 'america table', options: {} });

  await expect.poll(() => ann.messages().at(-1)?.content).toContain('Ann (host)');
});

test('the oldest messages are dropped, with their files', async () => {
  const folder = tempFolder();
  const standIn = await startStandIn();
  onTestFinished(standIn.close);
  const room = openRoom(standIn);
  const { world, channel } = room;
  const history = new History(room, folder, log);
  for (let count = 0; count < MESSAGES_KEPT + 5; count++) {
    const file = { slot: '0', id: world.nextId(), filename: 'a', contentType: '' };
    sendMessage(world, channel.id, { body: {}, uploads: [{ ...file, bytes: Buffer.from('a') }] });
  }
  history.close();

  expect(world.messagesIn(channel.id)).toHaveLength(MESSAGES_KEPT);
  expect(fs.readdirSync(join(folder, 'files'))).toHaveLength(MESSAGES_KEPT);
});

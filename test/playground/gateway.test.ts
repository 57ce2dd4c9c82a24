import { once } from 'node:events';
import type { ChatInputCommandInteraction, GuildChannel } from 'discord.js';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import type { TestDiscord } from '../support/discord.js';
import { logIn, makeClient, openForTest, openToyBot } from './toy-bot.js';

async function exchange(discord: TestDiscord, frame: object) {
  const socket = new WebSocket(discord.standIn.gateway.url);
  await once(socket, 'message');
  socket.send(JSON.stringify(frame));
  return new Promise((resolve) => {
    socket.on('message', (data) => resolve(JSON.parse(String(data))));
    socket.on('close', (code) => resolve(code));
  });
}

test('a client logs in and knows its application, its user and its servers', async () => {
  const { discord, client, channel } = await openToyBot();
  await discord.ready();

  expect((await client.application?.fetch())?.name).toBe('Dicebag');
  expect(await client.rest.get('/users/@me')).toMatchObject({ id: client.user?.id, bot: true });
  expect(client.guilds.cache.get(discord.guild.id)?.channels.cache.has(channel.id)).toBe(true);
});

test('servers, threads and permissions that change later reach the client', async () => {
  const { discord, client, channel } = await openToyBot();
  channel.setPermissions(['ViewChannel']);
  const thread = discord.addChannel({ kind: 'thread', guild: discord.addGuild() });

  const cached = await discord.until(() => client.channels.cache.get(thread.id));
  expect(cached.isThread()).toBe(true);
  const text = client.channels.cache.get(channel.id) as GuildChannel;
  expect(text.permissionsFor(client.user?.id ?? '')?.toArray()).toEqual(['ViewChannel']);
});

test('a wrong token gets 401 from REST and 4004 from the gateway', async () => {
  const discord = await openForTest();

  await expect(makeClient(discord).login('wrong')).rejects.toMatchObject({ code: 'TokenInvalid' });
  expect(await exchange(discord, { op: 2, d: { token: 'wrong', intents: 1 } })).toBe(4004);
});

test('a heartbeat is acknowledged, and an unknown session cannot be resumed', async () => {
  const discord = await openForTest();
  const resume = { op: 6, d: { token: discord.token, session_id: 'gone', seq: 1 } };

  expect(await exchange(discord, { op: 1, d: null })).toEqual({ op: 11 });
  expect(await exchange(discord, resume)).toEqual({ op: 9, d: false });
});

test.each([
  ['a shard out of range', { intents: 1, shard: [2, 2] }, 4010],
  ['a privileged intent', { intents: 1 << 15 }, 4014],
  ['no intents', {}, 4002],
])('identifying with %s closes the connection', async (_, fields, code) => {
  const discord = await openForTest();
  discord.tolerate('gateway');

  expect(await exchange(discord, { op: 2, d: { token: discord.token, ...fields } })).toBe(code);
});

test('a resume replays what was missed, once', async () => {
  const { discord, client, ann } = await openToyBot();
  let received = 0;
  client.on('interactionCreate', (interaction) => {
    void (interaction as ChatInputCommandInteraction).reply(`number ${++received}`);
  });
  await ann.command('ping');

  const resumed = once(client, 'shardResume');
  discord.standIn.gateway.drop();
  expect(discord.standIn.gateway.connected).toBe(false);

  expect((await ann.command('ping')).text).toBe('number 2');
  await resumed;
  expect(received).toBe(2);
});

test('each server goes to its own shard, and DMs to shard 0', async () => {
  const discord = await openForTest({ shards: 2 });
  const places = [{}, { guild: discord.addGuild() }, { kind: 'dm' as const }];
  const players = places.map((place) => discord.addChannel(place).addPlayer('Ann'));
  for (const shard of [0, 1]) {
    expect(discord.standIn.gateway.connected).toBe(false);
    const client = await logIn(discord, { shards: [shard], shardCount: 2 });
    client.on('interactionCreate', (interaction) => {
      void (interaction as ChatInputCommandInteraction).reply(`shard ${shard}`);
    });
  }
  await discord.ready();

  const answers = await Promise.all(players.map((player) => player.command('ping')));
  expect(answers.map(({ text }) => text)).toEqual(['shard 0', 'shard 1', 'shard 0']);
});

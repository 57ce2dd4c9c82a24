import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { readSettings } from '../../bin/settings.js';
import { beginAmerica, rollOf, tableIn, type } from '../support/america.js';
import { spawnLiveBot, tempFolder } from '../support/bot.js';
import { openDiscord } from '../support/discord.js';

async function twoProcesses() {
  const discord = await openDiscord({ shards: 2 });
  onTestFinished(() => discord.close());
  const channels = [discord.guild, discord.addGuild()].map((guild) =>
    discord.addChannel({ guild }),
  );
  const folder = tempFolder();
  const spawn = (id: number) =>
    spawnLiveBot(discord, folder, { SHARD_COUNT: '2', SHARD_IDS: `${id}` });
  const bots = await Promise.all([spawn(0), spawn(1)]);
  const database = new Sqlite(join(folder, 'data/dicebag.db'));
  onTestFinished(() => void database.close());
  return { discord, channels, spawn, bots, database };
}

test('each clock fires once, on its own shard; with one process killed the other goes on', async () => {
  const { discord, channels, spawn, bots, database } = await twoProcesses();
  const players = [];
  for (const channel of channels) {
    const [ann, bob] = await beginAmerica(bots[0], channel, ['Ann', 'Bob']);
    while (await type(ann));
    players.push({ ann, bob });
  }
  const fallDue = (after: number) =>
    database
      .prepare('UPDATE games SET due_at = ?, deadline = ?')
      .run(Date.now(), Date.now() + after);
  const pings = (channel) => channel.messages().flatMap(({ pinged }) => pinged.users);
  // A heartbeat is written by the same tick that attends to whatever is due.
  const beatOf = database.prepare('SELECT at FROM heartbeats WHERE shard = ?').pluck();
  const everyTick = (shards: number[], since = Date.now()) =>
    discord.until(() => shards.every((shard) => beatOf.get(shard) > since));

  fallDue(39_000);
  await discord.until(() => channels.every((channel) => pings(channel).length > 0));
  await everyTick([0, 1]);
  expect(channels.map(pings)).toEqual(players.map(({ bob }) => [bob.id]));

  await bots[1].kill('SIGKILL');
  fallDue(0);
  await discord.until(() => rollOf(channels[0].messages()[0]) === 'Round 1 of 8, roll 2');
  await type(players[0].ann);
  await everyTick([0]);
  expect(channels.map((channel) => bots[0].session(channel).logLength)).toEqual([5, 2]);

  // As if it had gone down a minute before that deadline, so that Bob need not race it.
  database.exec('UPDATE heartbeats SET at = at - 60000 WHERE shard = 1');
  const back = await spawn(1);
  expect(back.output.stdout).not.toContain('Commands registered');
  while (rollOf(await type(players[1].bob)) === 'Round 1 of 8, roll 1');
  expect(channels.map((channel) => back.session(channel).seats[1].misses)).toEqual([1, 0]);
  expect(database.prepare('SELECT count(*) FROM guilds WHERE removed_at').pluck().get()).toBe(0);
});

test("a change made from another shard reaches the table and wakes that game's computer", async () => {
  const { discord, channels, bots } = await twoProcesses();
  const [ann, bob] = ['Ann', 'Bob'].map((name) => channels[1].addPlayer(name));
  await ann.command('golf start', { course: 'random' });
  await ann.command('golf computer', { level: 'easy' });
  await bob.command('golf join');
  await ann.command('golf begin');

  const inDm = discord.addChannel({ kind: 'dm' }).addPlayer(ann);
  await inDm.click(await inDm.command('dicebag forget-me'), 'Erase my data');
  await discord.until(() => tableIn(channels[1]).text.includes('**Bob** to play'));
  for (const { output } of bots) expect(output.stdout).not.toMatch(/"level":(50|"error")/);
});

test.each([
  [{ SHARD_COUNT: '3' }, [0, 1, 2]],
  [{ SHARD_COUNT: '8', SHARD_IDS: '4-6' }, [4, 5, 6]],
  [{ SHARD_COUNT: '8', SHARD_IDS: '[7, 0-1]' }, [0, 1, 7]],
  [{ SHARD_IDS: '0' }, 'SHARD_COUNT must be set'],
  [{ SHARD_COUNT: '2', SHARD_IDS: '2' }, 'names shard 2'],
  [{ SHARD_COUNT: '4', SHARD_IDS: '3-1' }, 'SHARD_IDS cannot be'],
  [{ SHARD_COUNT: '0' }, 'SHARD_COUNT cannot be'],
])('%o gives %o', (env, wanted) => {
  const read = () => readSettings({ DISCORD_TOKEN: 'a.b.c', ...env }).shards.ids;
  if (typeof wanted === 'string') expect(read).toThrow(wanted);
  else expect(read()).toEqual(wanted);
});

import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { replay } from '../../src/engine/log.js';
import { americaEngine } from '../../src/games/america/engine.js';
import { Store } from '../../src/store/store.js';
import { beginAmerica, rollOf, tableIn, type } from '../support/america.js';
import { spawnLiveBot, storeAt, tempFolder } from '../support/bot.js';
import { dicebag, standIn } from './operator.js';

async function gameUnderWay(names: string[]) {
  const [discord, folder] = [await standIn(), tempFolder()];
  const bot = await spawnLiveBot(discord, folder);
  const channel = discord.addChannel();
  return { discord, folder, bot, channel, players: await beginAmerica(bot, channel, names) };
}

test('a backup made while moves land is one private file, whose log replays to its state', async () => {
  const { folder, bot, channel, players } = await gameUnderWay(['Ann', 'Bob', 'Cy']);
  await type(players[0]);
  const { id } = bot.session(channel);
  let copying = true;
  const backup = dicebag(folder, ['backup', 'safe/monday.db']).finally(() => {
    copying = false;
  });
  while (copying) await Promise.all(players.map(type));

  expect(await backup).toMatchObject({ code: 0, stdout: expect.stringContaining('1 game') });
  const file = join(folder, 'safe/monday.db');
  expect(readdirSync(join(folder, 'safe'))).toEqual(['monday.db']);
  if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);
  const [session, log] = storeAt(file).read(
    ({ games }) => [games.byId(id), games.log(id)] as const,
  );
  expect(log.length).toBeGreaterThan(0);
  expect(replay(americaEngine, { ...session, seats: 3 }, log)).toEqual(session.state);
});

test('restored after a crash, the table goes back to the backup and play goes on', async () => {
  const { discord, folder, bot, channel, players } = await gameUnderWay(['Ann']);
  const [ann] = players;
  const shows = (roll: number) =>
    discord.until(() => rollOf(tableIn(channel)) === `Round 1 of 8, roll ${roll}`);
  await type(ann);
  await dicebag(folder, ['backup', 'monday.db']);
  await type(ann);
  await shows(2);

  const tooSoon = await dicebag(folder, ['restore', 'monday.db']);
  expect(tooSoon).toMatchObject({ code: 1, stderr: expect.stringContaining('Stop the bot') });

  await bot.kill('SIGKILL');
  const { code, stdout } = await dicebag(folder, ['restore', 'monday.db']);
  expect(code).toBe(0);
  expect(storeAt(stdout.match(/kept as (.*)\.$/m)[1]).session(channel).logLength).toBe(2);

  const restored = await spawnLiveBot(discord, folder);
  expect(restored.session(channel).logLength).toBe(1);
  await shows(1);
  await type(ann);
  await shows(2);
});

function folderWithDatabase() {
  const folder = tempFolder();
  const path = join(folder, 'data/dicebag.db');
  new Store(path).close();
  return { folder, path };
}

test('a backup restores over a ruined database, and onto a new machine', async () => {
  const { folder, path } = folderWithDatabase();
  await dicebag(folder, ['backup', 'monday.db']);
  writeFileSync(path, 'ruined '.repeat(99));

  for (const machine of [folder, tempFolder()]) {
    expect((await dicebag(machine, ['restore', join(folder, 'monday.db')])).code).toBe(0);
    expect((await dicebag(machine, ['doctor'])).stdout).toMatch(/^ok +database .*sound/m);
  }
});

test.each<[string, (whole: Buffer) => Buffer]>([
  ['cut short', (whole) => whole.subarray(0, whole.length / 2)],
  ['empty', () => Buffer.alloc(0)],
  ['no database', () => Buffer.from('Milk, eggs, dice. '.repeat(20))],
])('a backup that is %s is refused, and the database stays', async (_, spoil) => {
  const { folder, path } = folderWithDatabase();
  const before = readFileSync(path);
  writeFileSync(join(folder, 'bad.db'), spoil(before));

  expect(await dicebag(folder, ['restore', 'bad.db'])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^Cannot restore bad\.db: .*\n$/),
  });
  expect(readFileSync(path).equals(before)).toBe(true);
  expect(readdirSync(join(folder, 'data'))).toEqual(['dicebag.db']);
});

test('backup overwrites nothing, and invents no database', async () => {
  const onItself = await dicebag(folderWithDatabase().folder, ['backup', 'data/dicebag.db']);
  expect(onItself).toMatchObject({ code: 1, stderr: expect.stringContaining('exists already') });

  const empty = tempFolder();
  expect((await dicebag(empty, ['backup', 'monday.db'])).stderr).toContain('DATABASE_PATH');
  expect(readdirSync(empty)).toEqual([]);
});

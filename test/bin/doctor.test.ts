import { chmodSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { Store } from '../../src/store/store.js';
import { spawnLiveBot, tempFolder } from '../support/bot.js';
import { openDiscord } from '../support/discord.js';
import { dicebag, liveOn, standIn } from './operator.js';

const HEALTHY =
  /^ok +token .*Dicebag.*\nok +database .*\nok +picture .*PNG.*\nok +gateway .*\n(note .*\n)+$/;

test('doctor passes a new install and creates nothing', async () => {
  const folder = tempFolder();
  const { code, stdout } = await dicebag(folder, ['doctor'], liveOn(await standIn()));

  expect(stdout).toMatch(HEALTHY);
  expect(code).toBe(0);
  expect(readdirSync(folder)).toEqual([]);
});

test('doctor says how to enable user installs, and when they are on', async () => {
  const discord = await standIn();
  const note = async () => {
    const { stdout } = await dicebag(tempFolder(), ['doctor'], liveOn(discord));
    return stdout.match(/^note +installs .*/m)?.[0];
  };

  expect(await note()).toMatch(/tick User Install .*Developer Portal, and restart/);
  discord.enableUserInstalls();
  expect(await note()).toContain('People can add it to their own accounts');
});

test('doctor runs beside a live bot', async () => {
  const [discord, folder] = [await standIn(), tempFolder()];
  await spawnLiveBot(discord, folder);
  const ann = discord.addChannel().addPlayer('Ann');
  await ann.command('america start');
  const { stdout } = await dicebag(folder, ['doctor'], liveOn(discord));

  expect(stdout).toMatch(HEALTHY);
  expect(stdout).toContain('holds 1 game.');
  expect((await ann.command('america begin')).text).toContain('Round 1');
});

test.each([
  [{ DISCORD_TOKEN: '' }, /not set.*Reset Token/],
  [{ DISCORD_TOKEN: 'not.the.token' }, /refused DISCORD_TOKEN\. Paste/],
  [{ DISCORD_TOKEN: 'theClientSecret' }, /unlike the client secret/],
  [{ DISCORD_GUILD_ID: '100000000000000000' }, /not in the server.*oauth2\/authorize/],
])('with %o doctor names the fix, and goes on to the other checks', async (wrong, fix) => {
  const env = { ...liveOn(await standIn()), ...wrong };
  const { code, stdout } = await dicebag(tempFolder(), ['doctor'], env);

  expect(stdout).toMatch(/^FAIL +token .*\nok +database .*\nok +picture /);
  expect(stdout).toMatch(fix);
  expect(code).toBe(1);
});

test('doctor tells an unreachable Discord from a wrong token', async () => {
  const discord = await openDiscord();
  await discord.close();
  const { stdout } = await dicebag(tempFolder(), ['doctor'], liveOn(discord));

  expect(stdout).toMatch(/^FAIL +token +Cannot reach Discord.*DISCORD_API_URL/);
});

function damaged(path: string): void {
  new Store(path).close();
  writeFileSync(path, readFileSync(path).fill(7, 4096, 8192));
}

function newer(path: string): void {
  const database = new Sqlite(path);
  database.pragma('user_version = 9999');
  database.close();
}

const text = (path: string) => writeFileSync(path, 'Milk, eggs, dice. '.repeat(20));

test.each([
  ['damaged', damaged, 'games.db', /dicebag restore/],
  ['no database', text, 'games.db', /Check DATABASE_PATH/],
  ['from a newer version', newer, 'games.db', /Upgrade Dicebag/],
  ['where the folder should be', text, 'games.db/inside.db', /Set DATABASE_PATH/],
])('doctor names the fix for a file that is %s, and leaves it be', async (_, make, path, fix) => {
  const folder = tempFolder();
  const file = join(folder, 'games.db');
  make(file);
  const before = readFileSync(file);
  const { stdout } = await dicebag(folder, ['doctor'], { DATABASE_PATH: path });

  expect(stdout.match(/^FAIL +database .*/m)?.[0]).toMatch(fix);
  expect(readFileSync(file).equals(before)).toBe(true);
});

// Root may write to anything.
test.skipIf(process.getuid?.() === 0)('a read-only database fails doctor and start', async () => {
  const folder = tempFolder();
  new Store(join(folder, 'games.db')).close();
  chmodSync(join(folder, 'games.db'), 0o444);
  const env = { ...liveOn(await standIn()), DATABASE_PATH: 'games.db' };

  expect((await dicebag(folder, ['doctor'], env)).stdout).toMatch(/^FAIL +database .*to write/m);
  expect((await dicebag(folder, [], env)).stderr).toMatch(/^Cannot open the database .*to write/);
});

import { execFileSync, spawnSync } from 'node:child_process';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { range } from '../../src/engine/lists.js';
import { DAY, MINUTE } from '../../src/engine/time.js';
import { beginAmerica, rollOf, tableIn, type } from '../support/america.js';
import { spawnLiveBot, storeAt, tempFolder } from '../support/bot.js';
import { dicebag, hold, liveOn, printed, standIn } from './operator.js';

async function underWay(names = ['Ann'], env = {}) {
  const [discord, folder] = [await standIn(), tempFolder()];
  const bot = await spawnLiveBot(discord, folder, env);
  const channel = discord.addChannel();
  const players = await beginAmerica(bot, channel, names);
  const path = join(folder, 'data/dicebag.db');
  /** As on a new machine, to which only the .db file was copied. */
  function movesInCopy() {
    const copy = join(tempFolder(), 'copy.db');
    copyFileSync(path, copy);
    return storeAt(copy).session(channel)?.logLength;
  }
  return { discord, folder, path, bot, channel, players, ann: players[0], movesInCopy };
}

/** Has Node run this before the program. */
function preloading(source: string) {
  const file = join(tempFolder(), 'preload.cjs');
  writeFileSync(file, source);
  return { NODE_OPTIONS: `--require "${file}"` };
}

test('a second bot on the same shards refuses and names the first; a crash leaves no lock', async () => {
  const { discord, folder, bot, ann } = await underWay();
  for (const shards of [{}, { SHARD_COUNT: '2', SHARD_IDS: '1' }]) {
    const { code, stderr } = await dicebag(folder, [], { ...liveOn(discord), ...shards });
    expect([code, stderr]).toEqual([1, expect.stringContaining(`as process ${bot.pid} on`)]);
  }
  await type(ann);
  await bot.kill('SIGKILL');
  const next = await spawnLiveBot(discord, folder);
  await type(ann);
  await next.kill('SIGTERM');
  expect(readdirSync(join(folder, 'data'))).toEqual(['dicebag.db']);
});

test.each(['SIGHUP', 'SIGINT'])(
  '%s, with the terminal gone, leaves one whole file',
  async (signal) => {
    const { folder, bot, ann, movesInCopy } = await underWay();
    for (const _ of range(6)) await type(ann);
    bot.closeOutput();
    expect(await bot.kill(signal)).toBe(0);
    expect([readdirSync(join(folder, 'data')), movesInCopy()]).toEqual([['dicebag.db'], 6]);
  },
);

test('so does a stop that gives up on Discord', async () => {
  const { discord, folder, bot, channel, ann, movesInCopy } = await underWay();
  await type(ann);
  const edits = hold(discord, /^\/webhooks/);
  discord.tolerate('unanswered');
  type(ann).catch(() => {});
  // The edit that is held may still be the first move's.
  await expect.poll(() => bot.session(channel).logLength, { timeout: 60_000 }).toBe(2);
  await edits.reached();
  await bot.kill('SIGTERM');
  expect([readdirSync(join(folder, 'data')), movesInCopy()]).toEqual([['dicebag.db'], 2]);
});

test('an idle bot brings the main file up to date by itself', async () => {
  const { ann, movesInCopy } = await underWay();
  await type(ann);
  await expect.poll(movesInCopy, { timeout: 60_000, interval: 500 }).toBe(1);
});

test('a blank overrides nothing, a clash is warned of, and doctor says where each value came from', async () => {
  const [discord, folder] = [await standIn(), tempFolder()];
  const lines = [
    `DISCORD_TOKEN=${discord.token}`,
    'DISCORD_TOKEN=',
    'PORT=1',
    'LOG_LEVEL=warn',
    'LOG_LEVEL=info',
  ];
  writeFileSync(join(folder, '.env'), lines.join('\n'));
  const env = { DISCORD_TOKEN: ' "" ', DISCORD_API_URL: discord.apiUrl, PORT: '2' };
  const { code, stdout, stderr } = await dicebag(folder, ['doctor'], env);
  expect(code).toBe(0);
  expect(stdout).toContain('DISCORD_TOKEN is (hidden), from .env.');
  expect(stdout).toContain('PORT is "2", from the environment, over .env.');
  expect(stdout).toContain('LOG_LEVEL is "info", from .env.');
  expect(stdout).toMatch(/privacy policy.*encrypted disk.*PRIVACY_URL/);
  expect(stderr).toMatch(/^LOG_LEVEL is in .env twice.*\nPORT in .env is ignored.*\n$/);
});

test('after a change of Node every verb gives the same advice', async () => {
  const [discord, folder] = [await standIn(), tempFolder()];
  mkdirSync(join(folder, 'data'));
  storeAt(join(folder, 'data/dicebag.db')).read(() => {});
  const otherNode = preloading(`const { dlopen } = process;
    process.dlopen = (module, path, ...rest) => {
      if (!path.includes('better_sqlite3')) return dlopen(module, path, ...rest);
      throw Object.assign(new Error('NODE_MODULE_VERSION 108'), { code: 'ERR_DLOPEN_FAILED' });
    };`);
  for (const verb of [
    [],
    ['playground'],
    ['doctor'],
    ['backup', 'new.db'],
    ['restore', 'data/dicebag.db'],
  ]) {
    const { code, stdout, stderr } = await dicebag(folder, verb, {
      ...liveOn(discord),
      ...otherNode,
      PORT: '0',
    });
    expect([code, stdout + stderr], `${verb}`).toEqual([
      1,
      expect.stringContaining('npm rebuild better-sqlite3'),
    ]);
  }
  expect(existsSync(join(folder, 'new.db'))).toBe(false);
});

test('when the system clock jumps either way, the bot says so and a deadline keeps its distance', async () => {
  const offset = join(tempFolder(), 'offset');
  writeFileSync(offset, '0');
  const clock = preloading(`const { now } = Date;
    let offset = 0;
    setInterval(() => { offset = Number(require('fs').readFileSync(${JSON.stringify(offset)}, 'utf8') || offset); }, 50).unref();
    Date.now = () => now() + offset;`);
  const { discord, bot, channel, players } = await underWay(['Ann', 'Bob'], clock);
  for (const [shift, said] of [
    [40 * DAY, /jumped by 345\d{4} s/],
    [-DAY, /jumped by -354\d{4} s/],
  ]) {
    writeFileSync(offset, `${shift}`);
    await printed(bot, said);
    const { clock, seats } = bot.session(channel);
    expect(Math.abs(clock.deadline - Date.now() - shift - MINUTE)).toBeLessThanOrEqual(
      MINUTE + 10_000,
    );
    expect(seats.map(({ misses }) => misses)).toEqual([0, 0]);
  }
  for (const player of [...players, ...players]) await type(player);
  await discord.until(() => rollOf(tableIn(channel)) === 'Round 1 of 8, roll 2');
});

test('while another program holds the database, players and the log are told, and no move is lost', async () => {
  const { path, bot, channel, ann } = await underWay();
  await type(ann);
  const other = new Sqlite(path, { timeout: 60_000 });
  onTestFinished(() => void other.close());
  other.exec('BEGIN IMMEDIATE');
  expect((await type(ann)).text).toContain('busy, so nothing changed');
  await printed(bot, /cannot take moves.*Close the program that is writing/);
  other.exec('ROLLBACK');
  await type(ann);
  await printed(bot, /That fault is over/);
  expect(bot.session(channel).logLength).toBe(2);
});

const hasPrlimit = spawnSync('prlimit', ['--version']).status === 0;

test.runIf(hasPrlimit)(
  'a disk that fills is named in the log, and a stop on it loses no move',
  async () => {
    const { discord, folder, bot, channel, ann } = await underWay();
    await type(ann);
    execFileSync('prlimit', [`--pid=${bot.pid}`, '--fsize=1000:']);
    expect((await type(ann)).text).toContain('disk may be full');
    await printed(bot, /"fix":"The database failed.*disk has room/);
    expect(await bot.kill('SIGTERM')).toBe(0);
    expect((await spawnLiveBot(discord, folder)).session(channel).logLength).toBe(1);
  },
);

test('a file that is damaged past its first page stops the start with the way back, which works', async () => {
  const { discord, folder, path, bot, channel, ann } = await underWay();
  await type(ann);
  await dicebag(folder, ['backup', 'monday.db']);
  await bot.kill('SIGTERM');
  const database = new Sqlite(path);
  const page = database
    .prepare(`SELECT rootpage FROM sqlite_schema WHERE name = 'games'`)
    .pluck()
    .get();
  database.close();
  writeFileSync(path, readFileSync(path).fill(7, 4096 * (page - 1), 4096 * page));

  const { code, stderr } = await dicebag(folder, [], liveOn(discord));
  expect([code, stderr]).toEqual([
    1,
    expect.stringMatching(/^Cannot open the database.*dicebag restore FILE`\.\n$/),
  ]);
  await dicebag(folder, ['restore', 'monday.db']);
  expect((await spawnLiveBot(discord, folder)).session(channel).logLength).toBe(1);
});

test('doctor names a full disk', async () => {
  const full = preloading(`require('fs').statfsSync = () => ({ bavail: 3, bsize: 4096 });`);
  const { stdout } = await dicebag(tempFolder(), ['doctor'], full);
  expect(stdout).toMatch(/FAIL +database .*disk is full. Free some disk space/);
});

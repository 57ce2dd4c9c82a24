import { execFileSync, spawnSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { BURST, PER_SECOND, Throttle } from '../../src/discord/inbound/throttle.js';
import { Renderer } from '../../src/drawing/renderer.js';
import { range } from '../../src/engine/lists.js';
import { MINUTE } from '../../src/engine/time.js';
import { standIn } from '../bin/operator.js';
import { beginAmerica, hasDieToPlay, tableIn, tap, type } from '../support/america.js';
import { openBot, spawnLiveBot, tempFolder } from '../support/bot.js';

async function solo(bot, discord = bot.discord) {
  const channel = discord.addChannel();
  const [ann] = await beginAmerica(bot, channel, ['Ann']);
  const panel = await ann.command('america sheet');
  if (bot.discord) await discord.idle();
  else
    await discord.until(() => bot.read(({ tableMessages }) => tableMessages.behind()).length === 0);
  return { channel, ann, panel, moves: () => bot.session(channel).logLength };
}

function meddle(path, sql) {
  const database = new Sqlite(path);
  onTestFinished(() => void database.close());
  return database.exec(sql);
}

const hasPrlimit = spawnSync('prlimit', ['--version']).status === 0;

test.runIf(hasPrlimit)(
  'with no room on the disk a move is refused whole, and works later',
  async () => {
    const discord = await standIn();
    const bot = await spawnLiveBot(discord, tempFolder());
    const { ann, panel, moves } = await solo(bot, discord);
    const limitFiles = (bytes) =>
      execFileSync('prlimit', [`--pid=${bot.pid}`, `--fsize=${bytes}:`]);

    limitFiles(1000);
    expect((await tap(ann, panel)).text).toMatch(/nothing changed.*disk may be full/);
    expect((await ann.command('america table')).files).toHaveLength(1);
    expect(moves()).toBe(0);
    limitFiles('unlimited');
    await tap(ann, panel);
    expect(moves()).toBe(1);
  },
);

test('a move is committed before Discord hears of it', async () => {
  const bot = await openBot();
  const { ann, panel, moves } = await solo(bot);
  const stored = [];
  bot.discord.standIn.rest.intercept(() => void stored.push(moves()));
  await tap(ann, panel);
  expect(stored[0]).toBe(1);
});

test('a locked database is waited out without holding up others; if it lasts, nothing changes', async () => {
  const bot = await openBot({ warnings: 'expected' });
  const { ann, panel, moves } = await solo(bot);
  const lock = meddle(bot.databasePath, 'BEGIN IMMEDIATE');
  const refusal = tap(ann, panel);
  expect(await Promise.race([refusal, ann.command('help')])).toMatchObject({
    text: expect.stringContaining('Dicebag'),
  });
  expect((await refusal).text).toContain('busy, so nothing changed');

  const move = tap(ann, panel);
  await ann.command('help');
  lock.exec('ROLLBACK');
  expect((await move).text).toContain('→');
  expect(moves()).toBe(1);
});

test.each([0, 20])(
  'a table that moves while the database is locked is recorded %i minutes later, and only then does the old one go',
  async (minutes) => {
    const bot = await openBot({ warnings: 'expected' });
    const { ann, channel } = await solo(bot);
    const { id } = bot.session(channel);
    const earlier = tableIn(channel);
    const lock = meddle(bot.databasePath, 'BEGIN IMMEDIATE');
    const table = await ann.command('america table');
    await bot.discord.until(() => bot.warned.join().includes('not recorded'));
    expect(bot.discord.latest(earlier).deleted).toBe(false);
    bot.discord.standIn.world.clock.advance(minutes * MINUTE);
    lock.exec('ROLLBACK');
    await bot.discord.until(() => bot.discord.latest(earlier).deleted);
    expect(bot.read(({ tableMessages }) => tableMessages.idOf(id))).toBe(table.id);
  },
);

test('a removal and an invitation that both wait for the lock are kept in their order', async () => {
  const bot = await openBot({ warnings: 'expected' });
  const { discord } = bot;
  const lock = meddle(bot.databasePath, 'BEGIN IMMEDIATE');
  discord.removeBot();
  // So that the removal's tries have grown far apart.
  await sleep(1000);
  lock.exec('ROLLBACK');
  discord.inviteBot();
  await discord.idle();
  expect(bot.read(({ guilds }) => guilds.hasRemovedBot(discord.guild.id))).toBe(false);
});

test('an invitation is recorded however long the lock lasts', async () => {
  const { discord, databasePath, read, warned } = await openBot({ warnings: 'expected' });
  const isRemoved = () => read(({ guilds }) => guilds.hasRemovedBot(discord.guild.id));
  discord.removeBot();
  await discord.idle();
  expect(isRemoved()).toBe(true);
  const lock = meddle(databasePath, 'BEGIN IMMEDIATE');
  discord.inviteBot();
  await discord.until(() => warned.join().includes('not recorded'));
  lock.exec('ROLLBACK');
  await discord.idle();
  expect(isRemoved()).toBe(false);
});

test('a picture that fails to draw is given in words, with its buttons', async () => {
  const bot = await openBot();
  const { ann, panel } = await solo(bot);
  const failing = vi.spyOn(Renderer.prototype, 'render').mockImplementationOnce(() => {
    throw new Error('no ink');
  });
  onTestFinished(() => failing.mockRestore());
  const inWords = await tap(ann, panel);
  expect(inWords).toMatchObject({ files: [], text: expect.stringContaining('could not draw') });
  expect(hasDieToPlay(inWords)).toBe(true);
  expect((await tap(ann, inWords)).files).toHaveLength(1);
  expect(bot.errors.splice(0)).toEqual([expect.stringContaining('no ink')]);
});

test.each([`'{'`, `'{"roll":3}'`, 'NULL'])(
  'a game whose state is %s is rebuilt from its log',
  async (state) => {
    const bot = await openBot({ warnings: 'expected' });
    const { ann, channel } = await solo(bot);
    await type(ann);
    await bot.discord.idle();
    const before = bot.session(channel).state;
    meddle(bot.databasePath, `UPDATE games SET state = ${state}`);
    expect((await ann.command('america table')).text).toContain('rebuilt it with every move');
    expect(bot.session(channel).state).toEqual(before);
    await bot.discord.idle();
    expect(bot.errors.splice(0)).not.toEqual([]);
  },
);

test('a game beyond repair frees its channel, and stops no other', async () => {
  const bot = await openBot({ warnings: 'expected' });
  const [broken, sound] = [await solo(bot), await solo(bot)];
  meddle(
    bot.databasePath,
    `UPDATE games SET options = '{' WHERE channel_id = '${broken.channel.id}'`,
  );
  expect((await broken.ann.command('golf start')).text).toContain('had to close it');
  expect((await broken.ann.command('golf start')).text).toContain('Ann (host)');
  await tap(sound.ann, sound.panel);
  expect(sound.moves()).toBe(1);
  expect(bot.errors.splice(0)).toHaveLength(1);
});

test('a flood from one person is refused, and others are served', async () => {
  const bot = await openBot({ now: () => 0 });
  const channel = bot.discord.addChannel();
  const [eve, ann] = [channel.addPlayer('Eve'), channel.addPlayer('Ann')];
  for (const _ of range(BURST)) await eve.command('golf hand');
  expect((await eve.command('golf start')).text).toContain('too fast');
  expect((await ann.command('golf start')).text).toContain('Ann (host)');
});

test('the allowance comes back at the stated rate', () => {
  let now = 0;
  const throttle = new Throttle(() => now);
  const admitted = () => range(1000).filter(() => throttle.admits('eve')).length;
  expect(admitted()).toBe(BURST);
  now += 1000;
  expect(admitted()).toBe(PER_SECOND);
});

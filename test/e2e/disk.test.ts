import { execFileSync } from 'node:child_process';
import { fstatSync, statSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Store } from '../../src/store/store.js';
import { beginAmerica, tableIn, tap } from '../support/america.js';
import { openBot, tempFolder } from '../support/bot.js';

/** While it is stalled, syncs wait in `held` until the test ends them. */
const disk = vi.hoisted(() => ({ stalled: false, held: [] }));
vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>();
  const fdatasync = (file, done) =>
    disk.stalled ? disk.held.push({ file, done }) : fs.fdatasync(file, done);
  return { ...fs, fdatasync };
});

async function stalledGame(names: string[]) {
  const bot = await openBot();
  const channel = bot.discord.addChannel();
  const players = await beginAmerica(bot, channel, names, { pace: 'untimed' });
  const panels = await Promise.all(players.map((player) => player.command('america sheet')));
  await bot.discord.quiet();
  disk.stalled = true;
  onTestFinished(recover);
  return { ...bot, channel, players, panels };
}

function recover() {
  disk.stalled = false;
  for (const { done } of disk.held.splice(0)) done(null);
}

function movesWithoutLog(databasePath) {
  const path = join(tempFolder(), 'copy');
  // In another process, since closing the file here would release the bot's locks on it.
  execFileSync(process.execPath, [
    '-e',
    'fs.copyFileSync(...process.argv.slice(1))',
    databasePath,
    path,
  ]);
  const copy = new Sqlite(path);
  onTestFinished(() => void copy.close());
  return copy.prepare('SELECT count(*) FROM moves').pluck().get();
}

test('nobody sees a move until the log that holds it is on the disk', async () => {
  const { discord, channel, players, panels, databasePath } = await stalledGame(['Ann']);
  const before = [discord.latest(panels[0]).text, tableIn(channel).text];
  const answer = tap(players[0], panels[0]);
  await discord.until(() => disk.held.length);
  await discord.quiet(500);
  expect(fstatSync(disk.held[0].file).ino).toBe(statSync(`${databasePath}-wal`).ino);
  expect([discord.latest(panels[0]).text, tableIn(channel).text]).toEqual(before);
  recover();
  expect((await answer).text).toContain('→');
});

test('moves made during a sync wait for the next, which they share', async () => {
  const { discord, channel, players, panels, session } = await stalledGame(['Ann', 'Bob', 'Cy']);
  const first = tap(players[0], panels[0]);
  await discord.until(() => disk.held.length);
  const later = [1, 2].map((seat) => tap(players[seat], panels[seat]));
  await discord.until(() => session(channel).logLength === 3);
  disk.held.shift().done(null);
  await first;
  await discord.quiet();
  expect(panels.map((panel) => discord.latest(panel).text.includes('→'))).toEqual([
    true,
    false,
    false,
  ]);
  expect(disk.held).toHaveLength(1);
  disk.held.shift().done(null);
  for (const answer of await Promise.all(later)) expect(answer.text).toContain('→');
});

test('after a sync has failed, the move is saved by a checkpoint, and the game goes on', async () => {
  const { discord, players, panels, errors, databasePath } = await stalledGame(['Ann']);
  const answer = tap(players[0], panels[0]);
  await discord.until(() => disk.held.length);
  disk.held.shift().done(new Error('EIO'));
  expect((await answer).text).toContain('Nothing is lost');
  expect(movesWithoutLog(databasePath)).toBe(1);
  recover();
  await discord.until(() => discord.latest(panels[0]).text.includes('→'));
  expect(errors.splice(0).join()).toContain('EIO');
});

test('a move that reaches the disk by neither way is not called safe', async () => {
  const { discord, players, panels, errors, databasePath } = await stalledGame(['Ann']);
  const reader = new Sqlite(databasePath).exec('BEGIN; SELECT count(*) FROM moves');
  const answer = tap(players[0], panels[0]);
  await discord.until(() => disk.held.length);
  disk.held.shift().done(new Error('EIO'));
  expect((await answer).text).toContain('may not keep it');
  expect(discord.latest(panels[0]).text).not.toContain('→');
  reader.close();
  recover();
  expect((await players[0].command('america sheet')).text).toContain('→');
  await discord.quiet();
  expect(errors.splice(0).join()).toContain('EIO');
});

test('the old table goes only once the id of the new one is on the disk', async () => {
  const { discord, channel, players } = await stalledGame(['Ann']);
  const earlier = tableIn(channel);
  const answer = players[0].command('america table');
  while (tableIn(channel).id === earlier.id) {
    disk.held.shift()?.done(null);
    await discord.until(() => disk.held.length || tableIn(channel).id !== earlier.id);
  }
  await answer;
  await discord.quiet(500);
  expect(discord.latest(earlier).deleted).toBe(false);
  recover();
  await discord.until(() => discord.latest(earlier).deleted);
});

test("another process's commit is synced before anything is shown", async () => {
  const path = join(tempFolder(), 'db');
  const [ours, theirs] = [new Store(path), new Store(path)];
  onTestFinished(() => {
    recover();
    for (const store of [ours, theirs]) store.close();
  });
  ours.syncInBackground();
  await ours.synced();
  disk.stalled = true;
  await ours.synced();
  theirs.guilds.markPresent('1');
  void ours.synced();
  await expect.poll(() => disk.held.length).toBe(1);
});

import { fstatSync, statSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { beginAmerica, tableIn, tap } from '../support/america.js';
import { openBot } from '../support/bot.js';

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

test('a sync that fails is logged and made again, and the game goes on', async () => {
  const { discord, players, panels, errors } = await stalledGame(['Ann']);
  const answer = tap(players[0], panels[0]);
  await discord.until(() => disk.held.length);
  disk.held.shift().done(new Error('EIO'));
  expect((await answer).text).toContain('could not show');
  await discord.until(() => disk.held.length);
  recover();
  await discord.until(() => discord.latest(panels[0]).text.includes('→'));
  expect(errors.splice(0).join()).toContain('EIO');
});

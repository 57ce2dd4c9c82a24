import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished } from 'vitest';
import { type BotOptions, startBot } from '../../src/app/bot.js';
import { createLog } from '../../src/app/log.js';
import { Store } from '../../src/store/store.js';
import { openDiscord, type TestChannel, type TestDiscord } from './discord.js';

// scripts/check-package.mjs points this at an installed copy.
const BUILT_BOT =
  process.env.DICEBAG_PROGRAM ??
  fileURLToPath(new URL('../../dist/bin/dicebag.js', import.meta.url));

export function tempFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'dicebag-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The bot's database, through a connection of its own. */
export function storeAt(databasePath: string) {
  function read<T>(work: (store: Store) => T): T {
    const store = new Store(databasePath);
    try {
      return work(store);
    } finally {
      store.close();
    }
  }
  return {
    read,
    session: (channel: TestChannel) => read(({ games }) => games.openIn(channel.id)),
    /** Makes the lobby's dice the same on every run. */
    seed(channel: TestChannel, seed: string) {
      const database = new Sqlite(databasePath);
      database
        .prepare(`UPDATE games SET seed = ? WHERE channel_id = ? AND status = 'lobby'`)
        .run(seed, channel.id);
      database.close();
    },
  };
}

/** The real bot in this process, on a stand-in. The test fails if it breaks a rule or logs an error. */
export async function openBot({
  warnings,
  database,
  discord: given,
  ...options
}: BotOptions & { warnings?: 'expected'; database?: URL; discord?: TestDiscord } = {}) {
  const discord = given ?? (await openDiscord());
  const databasePath = join(tempFolder(), 'dicebag.db');
  if (database) copyFileSync(database, databasePath);
  const errors: string[] = [];
  const warned: string[] = [];
  const log = createLog('warn', {
    write(line) {
      if (line.includes('node-canvas')) return;
      (warnings && JSON.parse(line).level === 40 ? warned : errors).push(line);
    },
  });
  const settings = { token: discord.token, apiUrl: discord.apiUrl, databasePath, logLevel: 'warn' };
  const now = () => discord.standIn.world.clock.now();
  let bot = await startBot(settings, log, { now, ...options });
  discord.watchBot(() => bot.isIdle());
  discord.standIn.world.onChange(({ kind, message }) => {
    if (kind !== 'messageDeleted' && message?.attachments.length > 1)
      errors.push(`Discord would crop the pictures under: ${message.content}`);
  });
  async function restart(meanwhile?: () => void, changed = {}) {
    await discord.idle();
    await bot.stop();
    meanwhile?.();
    bot = await startBot({ ...settings, ...changed }, log, { now, ...options });
    await discord.idle();
  }
  onTestFinished(async () => {
    await bot.stop();
    await discord.close();
    expect(errors).toEqual([]);
  });
  return { discord, bot, restart, errors, warned, databasePath, ...storeAt(databasePath) };
}

/** The built bot as an operator runs it, with nothing but these settings. */
export function spawnBot(cwd: string, env: Record<string, string>, args: string[] = []) {
  const child = spawn(process.execPath, [BUILT_BOT, ...args], { cwd, env });
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (chunk) => (output.stdout += chunk));
  child.stderr.on('data', (chunk) => (output.stderr += chunk));
  const exited = once(child, 'close').then(([code]) => code as number | null);
  onTestFinished(() => void child.kill('SIGKILL'));
  return {
    pid: child.pid,
    output,
    exited,
    closeOutput() {
      child.stdout.destroy();
      child.stderr.destroy();
    },
    async kill(signal: NodeJS.Signals) {
      child.kill(signal);
      return exited;
    },
  };
}

export async function spawnLiveBot(discord: TestDiscord, folder: string, env = {}) {
  const bot = spawnBot(folder, {
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    ...env,
  });
  await expect
    .poll(() => bot.output.stdout + bot.output.stderr, { timeout: 60_000 })
    .toContain('oauth2/authorize');
  return { ...bot, ...storeAt(join(folder, 'data/dicebag.db')) };
}

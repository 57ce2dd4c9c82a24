import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { spawnBot, tempFolder } from '../support/bot.js';
import { dicebag, liveOn, printed, standIn } from './operator.js';

const { version } = JSON.parse(
  readFileSync(new URL('../../package.json', import.meta.url), 'utf8'),
);

test('--help and --version answer whatever the settings, and leave nothing behind', async () => {
  const folder = tempFolder();
  const help = await dicebag(folder, ['backup', '--help'], { PORT: 'wrong' });

  expect(help).toMatchObject({ code: 0, stdout: expect.stringContaining('dicebag backup FILE') });
  expect(await dicebag(folder, ['--version'])).toMatchObject({ code: 0, stdout: `${version}\n` });
  expect(readdirSync(folder)).toEqual([]);
});

test.each(['docter', '--port', 'backup', 'backup a b', 'backup --force', 'doctor now'])(
  'dicebag %s shows the usage',
  async (line) => {
    const { code, stderr } = await dicebag(tempFolder(), line.split(' '));
    expect(code).toBe(2);
    expect(stderr).toContain('Usage:');
  },
);

test.each([
  ['with no token', [], false],
  ['when asked for, token or not', ['playground'], true],
])('the playground opens %s, on a database of its own', async (_, args, hasToken) => {
  const folder = tempFolder();
  const discord = await standIn();
  const env = hasToken ? { ...liveOn(discord), NODE_ENV: 'production' } : {};
  const bot = spawnBot(folder, { ...env, PORT: '0', DATABASE_PATH: 'playground.db' }, args);
  const url = await printed(bot, /(http:\/\/127\.0\.0\.1\S+)\nTo go live.*DISCORD_TOKEN/);

  expect((await fetch(url)).status).toBe(200);
  expect(discord.standIn.gateway.connected).toBe(false);
  expect(await bot.kill('SIGTERM')).toBe(0);
  expect(existsSync(join(folder, 'playground.db'))).toBe(false);
  expect(existsSync(join(folder, 'playground.playground.db'))).toBe(true);
});

test("the bot goes live from PowerShell's .env, and the environment overrides it", async () => {
  const folder = tempFolder();
  const discord = await standIn();
  const text = `\ufeffexport DISCORD_TOKEN = "Bot ${discord.token}"\r\nLOG_LEVEL=loud\r\n`;
  writeFileSync(join(folder, '.env'), text, 'utf16le');
  const bot = spawnBot(folder, { DISCORD_API_URL: discord.apiUrl, LOG_LEVEL: 'warn' });

  await printed(bot, /Dicebag is running/);
});

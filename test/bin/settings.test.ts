import { readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseEnvFile, readEnvFile } from '../../bin/env-file.js';
import { readLocalSettings, readSettings, SETTING_NAMES } from '../../bin/settings.js';
import { tempFolder } from '../support/bot.js';

const TOKEN = ['a'.repeat(26), 'b'.repeat(6), 'c-_'.repeat(12)].join('.');
const FILE = `DISCORD_TOKEN=${TOKEN}\n# Ours\nDATABASE_PATH=dés/my games.db\n`;
const EXAMPLE = readFileSync(new URL('../../.env.example', import.meta.url), 'utf8');

const wide = (text: string) => Buffer.from(text.replaceAll('\n', '\r\n'), 'utf16le');
const withToken = (spelling: string) => FILE.replace(TOKEN, spelling);

test.each<[string, string | Buffer]>([
  ['a byte-order mark', `\ufeff${FILE}`],
  ['CRLF', FILE.replaceAll('\n', '\r\n')],
  ["PowerShell's UTF-16", wide(`\ufeff${FILE}`)],
  ['UTF-16 with no mark', wide(FILE)],
  ['big-endian UTF-16', wide(`\ufeff${FILE}`).swap16()],
  ["PowerShell's >> after the example", Buffer.concat([Buffer.from(EXAMPLE), wide(FILE)])],
  ["Windows' ANSI", Buffer.from(FILE, 'latin1')],
  ['the example, blank token and all, below', FILE + EXAMPLE],
  ['double quotes', withToken(`"${TOKEN}"`)],
  ['single quotes', withToken(`'${TOKEN}'`)],
  ['curly quotes', withToken(`“${TOKEN}”`)],
  ['angle brackets', withToken(`<${TOKEN}>`)],
  ['a pasted zero-width space', withToken(`${TOKEN}\u200b`)],
  ['a comment after a value', withToken(`${TOKEN} # reset in May`)],
  ['Bot before the token', withToken(`"Bot ${TOKEN}"`)],
  ['spaces', `  ${FILE.replaceAll('=', ' = ').replaceAll('\n', ' \n')}`],
  ['export', `export ${FILE}`],
  ['set', `set ${FILE}`],
  ['$env:', `$env:${FILE}`],
  ['a name in lower case', FILE.replace('DISCORD_TOKEN', 'discord_token')],
])('a .env with %s is read', (_, file) => {
  const { values, warnings } = parseEnvFile(Buffer.from(file));

  expect(warnings).toEqual([]);
  expect(readSettings(values)).toEqual({
    token: TOKEN,
    databasePath: 'dés/my games.db',
    logLevel: 'info',
  });
});

test('a quoted Windows path keeps its backslashes', () => {
  const { values } = parseEnvFile(Buffer.from('DATABASE_PATH="C:\\new\\run.db"'));
  expect(values.DATABASE_PATH).toBe('C:\\new\\run.db');
});

test.each([
  [TOKEN, 'NAME=value'],
  [`BOT_TOKEN=${TOKEN}`, 'Did you mean DISCORD_TOKEN?'],
  [`DISCROD_TOKEN=${TOKEN}`, 'Did you mean DISCORD_TOKEN?'],
  ['GUILD_ID=1', 'Did you mean DISCORD_GUILD_ID?'],
])('the line %s is not ignored in silence', (line, advice) => {
  const { warnings } = parseEnvFile(Buffer.from(`NODE_ENV=test\n${line}`));

  expect(warnings).toEqual([expect.stringMatching(/^Line 2 /)]);
  expect(warnings[0]).toContain(advice);
  expect(warnings[0]).not.toContain(TOKEN);
});

test("Notepad's .env.txt is pointed out", () => {
  const path = join(tempFolder(), '.env');
  writeFileSync(`${path}.txt`, FILE);
  expect(readEnvFile(path).warnings).toEqual([expect.stringContaining('Rename it')]);
});

test.each([
  ['DISCORD_TOKEN', `Bearer ${TOKEN}`, 'the token alone'],
  ['DISCORD_GUILD_ID', 'Game night', 'Copy Server ID'],
  ['DISCORD_GUILD_ID', TOKEN, 'Copy Server ID'],
  ['DISCORD_API_URL', 'localhost:8080', 'http or https'],
  ['DATABASE_PATH', 'data/', 'path of a file'],
  ['DATABASE_PATH', ':memory:', 'path of a file'],
  ['PORT', '80a', '65535'],
  ['PORT', '70000', '65535'],
  ['LOG_LEVEL', 'loud', 'warn, info'],
])('%s=%s names the setting and what it takes', (name, value, takes) => {
  const read = () => readSettings({ DISCORD_TOKEN: TOKEN, [name]: value });

  expect(read).toThrow(new RegExp(`^${name} cannot be .*It takes .*${takes}`));
  expect(read).not.toThrow(TOKEN);
});

test('values are taken as they are meant', () => {
  const env = {
    DISCORD_TOKEN: `"${TOKEN}"`,
    DISCORD_API_URL: 'http://127.0.0.1:9/api/v10/',
    DATABASE_PATH: '~/games.db',
    LOG_LEVEL: 'DEBUG',
    PORT: ' 8080 ',
  };
  expect(readSettings(env)).toEqual({
    token: TOKEN,
    apiUrl: 'http://127.0.0.1:9/api',
    databasePath: join(homedir(), 'games.db'),
    logLevel: 'debug',
    port: 8080,
  });
});

test("a fault in Discord's settings stops neither a backup nor the playground", () => {
  expect(readLocalSettings({ DISCORD_TOKEN: '? ?', DISCORD_GUILD_ID: '?' }).logLevel).toBe('info');
});

test('.env.example shows every setting', () => {
  for (const name of SETTING_NAMES) expect(EXAMPLE).toContain(`${name}=`);
});

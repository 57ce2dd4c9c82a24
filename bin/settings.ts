import { homedir } from 'node:os';
import { join } from 'node:path';
import { getProxyForUrl } from 'proxy-from-env';
import { redact, SetupError, WHERE_TOKENS_ARE } from '../src/app/errors.js';
import type { LocalSettings, Settings } from '../src/app/settings.js';
import { range } from '../src/engine/lists.js';
import type { Shards } from '../src/store/shards.js';

export type Environment = Readonly<Record<string, string | undefined>>;

const LOG_LEVELS = ['fatal', 'error', 'warn', 'info', 'debug', 'trace', 'silent'];
const MOST_SHARDS = 1024;
const LONGEST_URL = 300;

interface Rule<Value> {
  readonly takes: string;
  readonly secret?: true;
  parse(text: string): Value | undefined;
}

const PROXY: Rule<string> = {
  takes: 'an http or https address, such as http://proxy.example.com:3128',
  secret: true,
  parse: (text) => webAddress(text.includes('://') ? text : `http://${text}`)?.href,
};

const RULES = {
  DISCORD_TOKEN: {
    takes: `the token alone, on one line, from ${WHERE_TOKENS_ARE}`,
    secret: true,
    parse: (text) => /^(?:bot\s+)?<?([\w.=+/-]+)>?$/i.exec(text)?.[1],
  },
  DISCORD_GUILD_ID: {
    takes:
      "one server's id, of 17 to 20 digits: switch on Developer Mode, right-click the server, Copy Server ID",
    parse: (text) => /^\d{17,20}$/.exec(text)?.[0],
  },
  DISCORD_API_URL: {
    takes: 'an http or https address with no password or query, such as https://discord.com/api',
    secret: true,
    parse: parseApiUrl,
  },
  DATABASE_PATH: {
    takes: 'the path of a file, such as data/dicebag.db',
    parse: parsePath,
  },
  SHARD_COUNT: {
    takes: `a whole number from 1 to ${MOST_SHARDS}`,
    parse: (text) =>
      /^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MOST_SHARDS
        ? Number(text)
        : undefined,
  },
  SHARD_IDS: {
    takes: 'the shards that this process runs, counted from 0, such as 0-3 or 0,2',
    parse: parseShardIds,
  },
  PORT: {
    takes: 'a whole number from 0 to 65535',
    parse: (text) => (/^\d+$/.test(text) && Number(text) <= 65535 ? Number(text) : undefined),
  },
  PRIVACY_URL: {
    takes: `the http or https address of your privacy policy, of at most ${LONGEST_URL} characters`,
    parse: parsePageUrl,
  },
  HTTPS_PROXY: PROXY,
  HTTP_PROXY: PROXY,
  NO_PROXY: {
    takes: 'a list of hosts, such as localhost,.example.com',
    parse: (text) => text,
  },
  LOG_LEVEL: {
    takes: `one of ${LOG_LEVELS.join(', ')}`,
    parse: (text) => LOG_LEVELS.find((level) => level === text.toLowerCase()),
  },
} satisfies Record<string, Rule<unknown>>;

type Name = keyof typeof RULES;
type ValueOf<N extends Name> = ReturnType<(typeof RULES)[N]['parse']>;

export const SETTING_NAMES = Object.keys(RULES);

export function readSettings(env: Environment): Settings {
  const token = read(env, 'DISCORD_TOKEN');
  if (token === undefined) {
    throw new SetupError(
      `DISCORD_TOKEN is not set. Copy .env.example to .env and paste in the token from ${WHERE_TOKENS_ARE}.`,
    );
  }
  return {
    ...readLocalSettings(env),
    token,
    guildId: read(env, 'DISCORD_GUILD_ID'),
    apiUrl: read(env, 'DISCORD_API_URL'),
    shards: readShards(env),
    proxyFor: readProxies(env),
  };
}

function readProxies(env: Environment): Settings['proxyFor'] {
  const [secure, plain] = [read(env, 'HTTPS_PROXY'), read(env, 'HTTP_PROXY')];
  if (secure === undefined && plain === undefined) return undefined;
  // The library reads only the environment, where these spellings come first, and never .env.
  const exempt = read(env, 'NO_PROXY');
  Object.assign(process.env, {
    https_proxy: secure ?? '',
    http_proxy: plain ?? '',
    no_proxy: exempt ?? '',
  });
  return getProxyForUrl;
}

/** A setting's value as it may be shown. */
export function showSetting(env: Environment, name: string): string {
  const rule: Rule<unknown> | undefined = RULES[name as Name];
  return rule?.secret ? '(hidden)' : JSON.stringify(tidy(env[name]));
}

function readShards(env: Environment): Shards | undefined {
  const [count, ids] = [read(env, 'SHARD_COUNT'), read(env, 'SHARD_IDS')];
  if (ids?.some((id) => count === undefined || id >= count)) {
    throw new SetupError(
      `SHARD_IDS names shard ${Math.max(...ids)}, so SHARD_COUNT must be set above that, and the same in every process.`,
    );
  }
  return count === undefined ? undefined : { count, ids: ids ?? range(count) };
}

export function readLocalSettings(env: Environment, usualLogLevel = 'info'): LocalSettings {
  return {
    databasePath: read(env, 'DATABASE_PATH') ?? 'data/dicebag.db',
    logLevel: read(env, 'LOG_LEVEL') ?? usualLogLevel,
    port: read(env, 'PORT'),
    privacyUrl: read(env, 'PRIVACY_URL'),
  };
}

export function wantsDiscord(env: Environment): boolean {
  return tidy(env.DISCORD_TOKEN) !== '' || tidy(env.NODE_ENV).toLowerCase() === 'production';
}

function read<N extends Name>(env: Environment, name: N): ValueOf<N> | undefined {
  const text = tidy(env[name]);
  if (text === '') return undefined;
  const { parse, takes, secret }: Rule<unknown> = RULES[name];
  const value = parse(text);
  if (value !== undefined) return value as ValueOf<N>;
  const given = secret ? 'that' : JSON.stringify(redact(text));
  throw new SetupError(`${name} cannot be ${given}. It takes ${takes}.`);
}

// Docker's --env-file and Windows' `set` keep quotes; editors curl them; pastes bring invisibles.
export function tidy(value = ''): string {
  return value
    .replace(/[\u200b\u200e\u200f\u2060\ufeff]/g, '')
    .trim()
    .replace(/^["'‘’“”„](.*)["'‘’“”]$/, '$1')
    .trim();
}

function webAddress(text: string): URL | undefined {
  const url = URL.parse(text);
  return url && /^https?:$/.test(url.protocol) ? url : undefined;
}

function parsePageUrl(text: string): string | undefined {
  const href = webAddress(text)?.href.replaceAll('(', '%28').replaceAll(')', '%29');
  return href && href.length <= LONGEST_URL ? href : undefined;
}

function parseApiUrl(text: string): string | undefined {
  const url = webAddress(text);
  if (!url || url.username || url.password || url.search) return undefined;
  // discord.js adds the version itself.
  return url.origin + url.pathname.replace(/(\/v\d+)?\/*$/, '');
}

function parseShardIds(text: string): number[] | undefined {
  const ids = new Set<number>();
  for (const part of text.replace(/^\[(.*)]$/, '$1').split(',')) {
    const [, first, last = first] = /^\s*(\d{1,4})\s*(?:[-–]\s*(\d{1,4})\s*)?$/.exec(part) ?? [];
    if (!(Number(first) <= Number(last))) return undefined;
    for (let id = Number(first); id <= Number(last); id++) ids.add(id);
  }
  return [...ids].sort((a, b) => a - b);
}

function parsePath(text: string): string | undefined {
  if (/[\\/]$|^:memory:$|^\w{2,}:\/\//.test(text)) return undefined;
  return /^~[\\/]/.test(text) ? join(homedir(), text.slice(2)) : text;
}

import { isUtf8 } from 'node:buffer';
import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { closest, distance } from 'fastest-levenshtein';
import { messageOf, SetupError } from '../src/app/errors.js';
import { SETTING_NAMES, tidy } from './settings.js';

export interface EnvFile {
  readonly values: Record<string, string>;
  /** What would otherwise be ignored in silence. They quote no value, which may be a token. */
  readonly warnings: readonly string[];
}

const SHELL_PREFIX = /^\s*(set\s+|\$env:)/i;
const TOKEN_ALIAS = /^(DISCORD_?)?(BOT_?)?TOKEN$/;

export function readEnvFile(path: string): EnvFile {
  if (!existsSync(path)) {
    const misnamed = existsSync(`${path}.txt`);
    return { values: {}, warnings: misnamed ? [`${path}.txt is ignored. Rename it ${path}.`] : [] };
  }
  try {
    return parseEnvFile(readFileSync(path));
  } catch (error) {
    throw new SetupError(
      `Cannot read ${path}: ${messageOf(error)}. It must be a file that this user may read.`,
    );
  }
}

/** Line by line, so that a stray quote cannot swallow the settings after it. */
export function parseEnvFile(bytes: Buffer): EnvFile {
  const values: Record<string, string> = {};
  const warnings: string[] = [];
  const lines = decode(bytes).split(/\r\n?|\n/);
  for (const [index, line] of lines.entries()) {
    if (/^\s*(#|$)/.test(line)) continue;
    const ignore = (why: string) => warnings.push(`Line ${index + 1} of .env is ignored: ${why}`);
    const [entry] = Object.entries(parse(line.replace(SHELL_PREFIX, '')));
    if (entry === undefined) {
      ignore('a line reads NAME=value, as in DISCORD_TOKEN=…');
      continue;
    }
    const [name, value] = [entry[0].toUpperCase(), entry[1]];
    const meant = settingMeantBy(name);
    if (meant) ignore(`there is no setting ${name}. Did you mean ${meant}?`);
    // A blank left from the example overrides nothing.
    if (meant || !tidy(value)) continue;
    // dotenv reads escapes into "C:\new\run.db".
    const text = value.replaceAll('\n', '\\n').replaceAll('\r', '\\r');
    if ((values[name] ?? text) !== text)
      warnings.push(`${name} is in .env twice. Line ${index + 1}, the later, is used.`);
    values[name] = text;
  }
  return { values, warnings };
}

function settingMeantBy(name: string): string | undefined {
  if (SETTING_NAMES.includes(name)) return undefined;
  if (TOKEN_ALIAS.test(name)) return 'DISCORD_TOKEN';
  const near = closest(name, SETTING_NAMES);
  const mistyped = distance(name, near) <= near.length / 4;
  return mistyped ? near : SETTING_NAMES.find((setting) => setting.endsWith(`_${name}`));
}

function decode(bytes: Buffer): string {
  const start = bytes.subarray(0, 2).toString('hex');
  if (start === 'fffe') return new TextDecoder('utf-16le').decode(bytes);
  if (start === 'feff' || start.startsWith('00')) return new TextDecoder('utf-16be').decode(bytes);
  // Windows PowerShell's >> adds UTF-16 to a file that was not.
  const wide = bytes.includes(0) ? bytes.indexOf(0) - 1 : bytes.length;
  const narrow = bytes.subarray(0, wide);
  const encoding = isUtf8(narrow) ? 'utf-8' : 'windows-1252';
  return new TextDecoder(encoding).decode(narrow) + bytes.subarray(wide).toString('utf16le');
}

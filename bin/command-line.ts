import { readFileSync } from 'node:fs';
import { UsageError } from '../src/app/errors.js';
import { type Gathered, gatherSettings } from './environment.js';
import { stopSignal } from './lifetime.js';
import { type Environment, SETTING_NAMES, wantsDiscord } from './settings.js';

interface Verb {
  /** Empty for plain `dicebag`. */
  readonly name: string;
  readonly operand?: string;
  readonly summary: string;
  run(env: Environment, operand: string, sources: Gathered['sources']): Promise<void>;
}

// Each verb is loaded when asked for, and after the signals are caught: discord.js takes a second
// to load, and `doctor` has to run where an addon does not.
async function live(env: Environment): Promise<void> {
  const stopped = stopSignal();
  await (await import('./verbs/live.js')).live(env, stopped);
}

async function playground(env: Environment): Promise<void> {
  const stopped = stopSignal();
  await (await import('./verbs/playground.js')).playground(env, stopped);
}

const VERBS: readonly Verb[] = [
  {
    name: '',
    summary: 'Run the bot, or the playground if there is no token',
    run: (env) => (wantsDiscord(env) ? live(env) : playground(env)),
  },
  { name: 'playground', summary: 'Play in a browser, without Discord', run: playground },
  {
    name: 'doctor',
    summary: 'Check the settings, the way to Discord, the database and a picture',
    run: async (env, _, sources) => (await import('./verbs/doctor.js')).doctor(env, sources),
  },
  {
    name: 'backup',
    operand: 'FILE',
    summary: 'Copy the database to a new file, even while games run',
    run: async (env, file) => (await import('./verbs/backup.js')).backup(env, file),
  },
  {
    name: 'restore',
    operand: 'FILE',
    summary: 'Replace the database with a backup; stop the bot first',
    run: async (env, file) => (await import('./verbs/backup.js')).restore(env, file),
  },
];

export async function runCommandLine(args: readonly string[]): Promise<void> {
  const has = (...flags: string[]) => args.some((arg) => flags.includes(arg));
  const [name = '', ...operands] = args;
  if (name === 'help' || has('--help', '-h')) return console.log(await help());
  if (has('--version', '-v')) return console.log(version());

  // It has flags of its own, and reads no settings.
  if (name === 'simulate') return (await import('./verbs/simulate.js')).simulate(operands);

  const verb = VERBS.find((known) => known.name === name);
  if (!verb) throw new UsageError(`dicebag has no "${name}".\n\n${await help()}`);
  if (operands.length !== (verb.operand ? 1 : 0) || operands.some((arg) => /^(-|$)/.test(arg)))
    throw new UsageError(`Usage: ${usageOf(verb)}`);

  const { env, sources, warnings } = gatherSettings(process.env, '.env');
  for (const warning of warnings) console.error(warning);
  await verb.run(env, operands[0] ?? '', sources);
}

function usageOf({ name, operand = '' }: Verb): string {
  return `dicebag ${name} ${operand}`.trim();
}

async function help(): Promise<string> {
  const { SIMULATE_HELP } = await import('./verbs/simulate.js');
  const row = (usage: string, summary: string) => `  ${usage.padEnd(24)}${summary}`;
  return [
    'Usage:',
    ...VERBS.map((verb) => row(usageOf(verb), verb.summary)),
    ...SIMULATE_HELP.map((line, index) => row(index === 0 ? 'dicebag simulate GAME' : '', line)),
    row('dicebag --help', 'Show this'),
    row('dicebag --version', 'Show the version'),
    '',
    'Settings come from the environment, or from .env in this folder:',
    `  ${SETTING_NAMES.join(', ')}`,
    'See .env.example and docs/operating.md.',
  ].join('\n');
}

function version(): string {
  return JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')).version;
}

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import type { StandIn } from '../../playground/stand-in/server.js';
import { range, sum } from '../../src/engine/lists.js';

const PROGRAM = fileURLToPath(new URL('../../bin/dicebag.js', import.meta.url));
const TICKS_PER_SECOND = 100;

export interface BotProcess {
  /** Its log lines, which are all warnings or worse. */
  readonly complaints: readonly string[];
  residentMegabytes(): number;
  cpuSeconds(): number;
  stop(): Promise<void>;
}

/** One process for each shard, whose figures are added up. */
export async function startBotProcesses(
  standIn: StandIn,
  databasePath: string,
  count: number,
): Promise<BotProcess> {
  const bots = await Promise.all(
    range(count).map((id) =>
      startBotProcess(
        standIn,
        databasePath,
        count > 1 ? { SHARD_COUNT: `${count}`, SHARD_IDS: `${id}` } : {},
      ),
    ),
  );
  return {
    get complaints() {
      return bots.flatMap(({ complaints }) => complaints);
    },
    residentMegabytes: () => sum(bots.map((bot) => bot.residentMegabytes())),
    cpuSeconds: () => sum(bots.map((bot) => bot.cpuSeconds())),
    stop: async () => void (await Promise.all(bots.map((bot) => bot.stop()))),
  };
}

/** The built bot, as `npm start` runs it. It shares every core with this process. */
export async function startBotProcess(
  standIn: StandIn,
  databasePath: string,
  settings: NodeJS.ProcessEnv = {},
): Promise<BotProcess> {
  if (process.platform !== 'linux') throw new Error('This benchmark needs Linux.');
  const child = spawn(process.execPath, [PROGRAM], {
    cwd: dirname(databasePath),
    stdio: ['ignore', 'pipe', 'inherit'],
    env: {
      PATH: process.env.PATH,
      NODE_OPTIONS: process.env.BOT_NODE_OPTIONS,
      DISCORD_TOKEN: standIn.token,
      DISCORD_API_URL: standIn.apiUrl,
      DATABASE_PATH: databasePath,
      LOG_LEVEL: 'warn',
      ...settings,
    },
  });
  const kill = (): void => void child.kill('SIGKILL');
  process.once('exit', kill);
  child.once('exit', () => process.off('exit', kill));
  const complaints: string[] = [];
  const exited = once(child, 'exit');
  await new Promise<void>((resolve, reject) => {
    createInterface(child.stdout).on('line', (line) => {
      if (line.startsWith('{')) complaints.push(line);
      else if (line.includes('oauth2/authorize')) resolve();
    });
    exited.then(() => reject(new Error('The bot did not start')), reject);
  });

  const proc = (file: string): string => readFileSync(`/proc/${child.pid}/${file}`, 'utf8');
  return {
    complaints,
    residentMegabytes: () => (Number(/VmRSS:\s+(\d+)/.exec(proc('status'))?.[1]) * 1024) / 1e6,
    cpuSeconds() {
      const fields = proc('stat').split(') ')[1]?.split(' ') ?? [];
      return (Number(fields[11]) + Number(fields[12])) / TICKS_PER_SECOND;
    },
    async stop() {
      child.kill('SIGTERM');
      await exited;
    },
  };
}

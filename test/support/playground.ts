import { join } from 'node:path';
import { expect } from 'vitest';
import { CHANNEL_ID } from '../../playground/chat/room.js';
import { spawnBot, storeAt } from './bot.js';
import type { TestChannel } from './discord.js';

const ADDRESS = /http:\/\/127\.0\.0\.1:\d+\//;

/** The built program with no token, as `npm start` runs it. */
export async function spawnPlayground(folder: string, env: Record<string, string> = {}) {
  const program = spawnBot(folder, { PORT: '0', ...env });
  const { output } = program;
  await expect.poll(() => output.stdout + output.stderr, { timeout: 60_000 }).toMatch(ADDRESS);
  const { seed, session } = storeAt(join(folder, 'data/dicebag.playground.db'));
  const channel = { id: CHANNEL_ID } as TestChannel;
  return {
    ...program,
    url: ADDRESS.exec(output.stdout)?.[0] ?? '',
    /** Makes the lobby's dice the same on every run. */
    seed: (text: string) => seed(channel, text),
    session: () => session(channel),
  };
}

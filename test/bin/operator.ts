import { expect, onTestFinished } from 'vitest';
import { spawnBot } from '../support/bot.js';
import { openDiscord, type TestDiscord } from '../support/discord.js';

export async function standIn(): Promise<TestDiscord> {
  const discord = await openDiscord();
  onTestFinished(() => discord.close());
  return discord;
}

export const liveOn = ({ token, apiUrl }: TestDiscord) => ({
  DISCORD_TOKEN: token,
  DISCORD_API_URL: apiUrl,
});

/** Runs a verb to its end. */
export async function dicebag(folder: string, args: string[], env: Record<string, string> = {}) {
  const { output, exited } = spawnBot(folder, env, args);
  return { code: await exited, ...output };
}

/** Waits for the program to print this, and returns the pattern's first group. */
export async function printed({ output }: ReturnType<typeof spawnBot>, pattern: RegExp) {
  await expect.poll(() => output.stdout + output.stderr, { timeout: 60_000 }).toMatch(pattern);
  return output.stdout.match(pattern)?.[1] ?? '';
}

/** Keeps Discord from answering these routes until `release`. */
export function hold(discord: TestDiscord, routes: RegExp) {
  let release = () => {};
  let held = false;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  discord.standIn.rest.intercept(async ({ route }) => {
    if (!routes.test(route)) return;
    held = true;
    await released;
  });
  return { release, reached: () => discord.until(() => held) };
}

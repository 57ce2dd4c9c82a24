import { expect, test } from 'vitest';
import type { WebSocket } from 'ws';
import { ApiError } from '../../playground/stand-in/errors.js';
import { createLog } from '../../src/app/log.js';
import { beginAmerica, hasDieToPlay, rollOf, tableIn, tap } from '../support/america.js';
import { spawnBot, spawnLiveBot, tempFolder } from '../support/bot.js';
import type { TestDiscord } from '../support/discord.js';
import { dicebag, hold, liveOn, printed, standIn } from './operator.js';

const PATIENCE = { timeout: 30_000 };

async function healthOf(bot: ReturnType<typeof spawnBot>) {
  const port = await printed(bot, /"port":(\d+)/);
  async function ask(path = '/healthz'): Promise<string> {
    const response = await fetch(`http://127.0.0.1:${port}${path}`);
    return `${response.status} ${await response.text()}`.trim();
  }
  return { port, ask };
}

/** Takes the bot's next connections to the gateway, in the gateway's place. */
function answerGateway({ standIn: { gateway } }: TestDiscord, answer: (socket: WebSocket) => void) {
  const accept = gateway.accept.bind(gateway);
  gateway.accept = answer;
  return () => {
    gateway.accept = accept;
  };
}

async function openPanel(discord: TestDiscord, bot: Awaited<ReturnType<typeof spawnLiveBot>>) {
  const channel = discord.addChannel();
  const [ann] = await beginAmerica(bot, channel, ['Ann']);
  const table = await discord.until(() => rollOf(tableIn(channel)) && tableIn(channel));
  return { channel, ann, panel: await ann.click(table, 'Play') };
}

test('/healthz follows the gateway through start-up, a drop and a resume', async () => {
  const discord = await standIn();
  const login = hold(discord, /^\/gateway/);
  const bot = spawnBot(tempFolder(), { ...liveOn(discord), PORT: '0' });
  const { ask } = await healthOf(bot);
  expect(await ask()).toBe('503 {"gateway":"connecting"}');
  expect(await ask('/')).toBe('404');

  login.release();
  await expect.poll(ask, PATIENCE).toBe('200 {"gateway":"connected"}');

  let attempts = 0;
  const mend = answerGateway(discord, (socket) => {
    attempts++;
    socket.close(4000);
  });
  discord.standIn.gateway.drop();
  await discord.until(() => attempts >= 2);
  expect(await ask()).toBe('503 {"gateway":"reconnecting"}');

  mend();
  await expect.poll(ask, PATIENCE).toBe('200 {"gateway":"connected"}');
  expect((await discord.addChannel().addPlayer('Ann').command('help')).text).toContain('Dicebag');
  expect(bot.output.stdout.match(/Gateway dropped/g)).toHaveLength(1);
});

test('/healthz recovers when the session is lost and the bot has to log in again', async () => {
  const discord = await standIn();
  const bot = await spawnLiveBot(discord, tempFolder(), { PORT: '0' });
  const mend = answerGateway(discord, (socket) => {
    mend();
    socket.close(4007);
  });
  discord.standIn.gateway.drop();

  await printed(bot, /Gateway is back/);
  expect(await (await healthOf(bot)).ask()).toBe('200 {"gateway":"connected"}');
});

test('a fatal close fails /healthz, lets the move in hand finish, says why and exits 1', async () => {
  const discord = await standIn();
  const bot = await spawnLiveBot(discord, tempFolder(), { PORT: '0' });
  const { ask } = await healthOf(bot);
  const { channel, ann, panel } = await openPanel(discord, bot);
  const second = await tap(ann, panel);
  const edits = hold(discord, /^\/webhooks/);
  await tap(ann, second);
  await edits.reached();
  answerGateway(discord, (socket) => socket.close(4004));
  discord.standIn.gateway.drop();

  await expect.poll(ask, PATIENCE).toBe('503 {"gateway":"closed"}');
  edits.release();
  expect(await bot.exited).toBe(1);
  expect(bot.output.stderr).toMatch(/^Discord closed .*4004.*DISCORD_TOKEN.*Reset Token\.\n$/);
  expect(rollOf(tableIn(channel))).toBe('Round 1 of 8, roll 2');
});

test('a fatal close during start-up says why too', async () => {
  const discord = await standIn();
  answerGateway(discord, (socket) => socket.close(4014));
  const { code, stderr } = await dicebag(tempFolder(), [], liveOn(discord));

  expect(stderr).toMatch(/^Discord closed .*4014 DisallowedIntents.*\n$/);
  expect(code).toBe(1);
});

test('a port that is taken names PORT', async () => {
  const discord = await standIn();
  const { port } = await healthOf(await spawnLiveBot(discord, tempFolder(), { PORT: '0' }));
  const { code, stderr } = await dicebag(tempFolder(), [], { ...liveOn(discord), PORT: port });

  expect(stderr).toMatch(/^Cannot serve .*Set PORT.*\n$/);
  expect(code).toBe(1);
});

test('SIGTERM, even twice, finishes the move in hand and exits 0', async () => {
  const discord = await standIn();
  const bot = await spawnLiveBot(discord, tempFolder());
  const { channel, ann, panel } = await openPanel(discord, bot);
  const second = await tap(ann, panel);
  const callbacks = hold(discord, /callback$/);
  const answer = tap(ann, second);
  await callbacks.reached();

  void bot.kill('SIGTERM');
  await printed(bot, /Stopping/);
  const exited = bot.kill('SIGTERM');
  callbacks.release();

  expect(hasDieToPlay(await answer)).toBe(true);
  expect(await exited).toBe(0);
  expect(rollOf(tableIn(channel))).toBe('Round 1 of 8, roll 2');
  expect(bot.output.stdout).not.toMatch(/without waiting|Gateway dropped/);
});

test('SIGTERM does not wait for ever on Discord, and the table catches up at the next start', async () => {
  const discord = await standIn();
  const folder = tempFolder();
  const bot = await spawnLiveBot(discord, folder);
  const { channel, ann, panel } = await openPanel(discord, bot);
  const second = await tap(ann, panel);
  const edits = hold(discord, /^\/webhooks/);
  await tap(ann, second);
  await edits.reached();

  expect(await bot.kill('SIGTERM')).toBe(0);
  expect(bot.output.stdout).toContain('without waiting for Discord');
  await spawnLiveBot(discord, folder);
  await discord.until(() => rollOf(tableIn(channel)) === 'Round 1 of 8, roll 2');
});

test.each([
  ['logging in', /^\/gateway/],
  ['registering commands', /commands$/],
])('SIGTERM while %s exits 0 without waiting', async (_, route) => {
  const discord = await standIn();
  const request = hold(discord, route);
  const bot = spawnBot(tempFolder(), liveOn(discord));
  await request.reached();

  expect(await bot.kill('SIGTERM')).toBe(0);
  expect(bot.output.stdout).not.toContain('without waiting');
  expect(bot.output.stderr).toBe('');
});

test('at trace level, with requests failing, the log is JSON and holds no token', async () => {
  const discord = await standIn();
  const { world, rest, gateway } = discord.standIn;
  const bot = await spawnLiveBot(discord, tempFolder(), { LOG_LEVEL: 'trace' });
  const { ann, panel } = await openPanel(discord, bot);
  const second = await tap(ann, panel);
  gateway.drop();
  await printed(bot, /Gateway is back/);

  const tokens = () => Object.values(world.state.interactions).map(({ token }) => token);
  discord.tolerate('unanswered');
  rest.intercept(() => {
    const address = `/webhooks/${world.bot.id}/${tokens().at(-1)}`;
    throw new ApiError(403, 50013, `Refused ${address} with\n${discord.token}`);
  });
  const refused = expect(tap(ann, second)).rejects.toThrow('within 3 seconds');
  await printed(bot, /Table not updated/);
  await Promise.all([refused, discord.advance(3000)]);
  await bot.kill('SIGTERM');

  const all = bot.output.stdout + bot.output.stderr;
  for (const secret of [...tokens(), ...discord.token.split('.')])
    expect(all).not.toContain(secret);
  const lines = all
    .split('\n')
    .filter((line) => line && !/^(Dicebag is running|https:)/.test(line));
  const entries = lines.map((line) => JSON.parse(line));
  expect(entries.map(({ level }) => level)).toEqual(expect.arrayContaining([10, 20, 30, 40]));
  expect(entries.find(({ level }) => level === 40).err).toMatchObject({
    code: 50013,
    message: expect.stringContaining('/[redacted] with\n[redacted]'),
  });
});

test("a token of Discord's own shape is kept out of any field of the log", () => {
  const token = Buffer.from(`interaction:1:${'x'.repeat(90)}`).toString('base64url');
  const lines: string[] = [];
  createLog('info', { write: (line) => void lines.push(line) }).info({ deep: { token } }, token);

  expect(JSON.parse(lines[0])).toMatchObject({ deep: { token: '[redacted]' }, msg: '[redacted]' });
});

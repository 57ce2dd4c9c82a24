import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ApiError } from '../../playground/stand-in/errors.js';
import { spawnBot, spawnLiveBot, tempFolder } from '../support/bot.js';
import { openDiscord } from '../support/discord.js';
import { dicebag, liveOn, printed, standIn } from './operator.js';

/** Tunnels to the stand-in, whatever host is asked for, and notes each tunnel's first line. */
async function proxyTo(discord) {
  const seen = { hosts: [], requests: [], open: 0, refuses: (_line: string) => false };
  const server = createServer().on('connect', ({ url }, client) => {
    seen.hosts.push(url);
    seen.open++;
    client.on('error', () => {}).on('close', () => seen.open--);
    client.write('HTTP/1.1 200 OK\r\n\r\n');
    client.once('data', (first) => {
      const [line] = `${first}`.split('\r\n');
      seen.requests.push(line);
      if (seen.refuses(line))
        return client.end('HTTP/1.1 403 Forbidden\r\ncontent-length: 0\r\n\r\n');
      const onward = connect(Number(new URL(discord.apiUrl).port), '127.0.0.1');
      onward.on('error', () => {}).write(first);
      client.pipe(onward).pipe(client);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { seen, url: `http://127.0.0.1:${server.address().port}` };
}

const help = (discord) => discord.addChannel().addPlayer('Ann').command('help');

test('started before the network, the bot says so, keeps trying, and then plays', async () => {
  const first = await openDiscord();
  await first.close();
  const bot = spawnBot(tempFolder(), liveOn(first));
  await printed(bot, /Cannot reach Discord.*keeps trying/);

  const discord = await openDiscord({
    port: Number(new URL(first.apiUrl).port),
    token: first.token,
  });
  onTestFinished(() => discord.close());
  await printed(bot, /oauth2\/authorize/);
  expect((await help(discord)).text).toContain('Dicebag');
});

test('an outage while it registers its commands is waited out too', async () => {
  const discord = await standIn();
  const mend = discord.standIn.rest.intercept(({ route }) => {
    if (route.endsWith('/commands')) throw new ApiError(503, 0, 'Service Unavailable');
  });
  const bot = spawnBot(tempFolder(), liveOn(discord));
  await printed(bot, /keeps trying/);
  mend();
  await printed(bot, /oauth2\/authorize/);
});

test('a proxy in .env carries both the requests and the gateway, unless NO_PROXY names the host', async () => {
  const discord = await standIn();
  const [{ seen, url }, folder] = [await proxyTo(discord), tempFolder()];
  writeFileSync(join(folder, '.env'), `HTTP_PROXY=${url}\n`);
  const bot = await spawnLiveBot(discord, folder);
  expect((await help(discord)).text).toContain('Dicebag');
  expect(seen.requests.join()).toMatch(/GET \/api\/v10.*GET \/gateway\?/);
  expect(await bot.kill('SIGTERM')).toBe(0);
  expect(bot.output.stderr).toBe('');

  seen.hosts.length = 0;
  await spawnLiveBot(discord, folder, { no_proxy: 'example.com,127.0.0.1' });
  await help(discord);
  expect(seen.hosts).toEqual([]);
});

test('HTTPS_PROXY is asked for a tunnel to an https address, and its password is never shown', async () => {
  const discord = await standIn();
  const { seen, url } = await proxyTo(discord);
  const { stdout } = await dicebag(tempFolder(), ['doctor'], {
    ...liveOn(discord),
    DISCORD_API_URL: discord.apiUrl.replace('http', 'https'),
    HTTPS_PROXY: url.replace('//', '//ann:hunter2@'),
  });
  expect(seen.hosts).toEqual([new URL(discord.apiUrl).host]);
  expect(stdout).toMatch(/FAIL +token .*HTTPS_PROXY/);
  expect(stdout).not.toContain('hunter2');
});

test('where WebSockets are blocked, the bot and doctor say so, and it logs in once they are not', async () => {
  const discord = await standIn();
  const { seen, url } = await proxyTo(discord);
  seen.refuses = (line) => line.startsWith('GET /gateway');
  const env = { ...liveOn(discord), HTTP_PROXY: url };
  const bot = spawnBot(tempFolder(), env);
  await printed(bot, /gateway.*WebSockets are let through/);
  expect((await dicebag(tempFolder(), ['doctor'], env)).stdout).toMatch(
    /FAIL +gateway .*WebSockets/,
  );
  seen.refuses = () => false;
  await printed(bot, /oauth2\/authorize/);
  expect((await help(discord)).text).toContain('Dicebag');
  expect(await bot.kill('SIGTERM')).toBe(0);
});

test('an Interactions Endpoint URL is named by the bot, its health and doctor, over one warm connection', async () => {
  const discord = await standIn();
  const { seen, url } = await proxyTo(discord);
  const bot = await spawnLiveBot(discord, tempFolder(), { PORT: '0', HTTP_PROXY: url });
  const tunnels = seen.hosts.length;
  discord.standIn.world.state.interactionsEndpointUrl = 'https://example.com/interactions';
  const { stdout } = await dicebag(tempFolder(), ['doctor'], liveOn(discord));
  expect(stdout).toMatch(/FAIL +token .*Clear Interactions Endpoint URL/);
  await printed(bot, /cannot take moves.*Clear Interactions Endpoint URL/);
  const health = await fetch(`http://127.0.0.1:${await printed(bot, /"port":(\d+)/)}/healthz`);
  expect([health.status, await health.json()]).toEqual([
    503,
    { gateway: 'connected', fault: 'discord' },
  ]);

  // Ten idle seconds have passed, and the library by itself closes a connection after four.
  discord.standIn.world.state.interactionsEndpointUrl = undefined;
  await help(discord);
  expect(seen.hosts).toHaveLength(tunnels);
});

test('with no logins left, the bot and doctor say why', async () => {
  const discord = await standIn();
  discord.standIn.gateway.loginsLeft = 0;
  await printed(spawnBot(tempFolder(), liveOn(discord)), /used up today's logins/);
  expect((await dicebag(tempFolder(), ['doctor'], liveOn(discord))).stdout).toMatch(
    /FAIL +gateway .*logins/,
  );
});

test('processes that start together take turns to log in', async () => {
  const [discord, folder] = [await standIn(), tempFolder()];
  discord.standIn.gateway.maxConcurrency = 1;
  await Promise.all(
    ['0', '1'].map((id) => spawnLiveBot(discord, folder, { SHARD_COUNT: '2', SHARD_IDS: id })),
  );
  expect(discord.standIn.world.state.violations).toEqual([]);
});

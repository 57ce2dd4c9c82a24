import { PermissionsBitField } from 'discord.js';
import { expect, test } from 'vitest';
import { standIn } from '../bin/operator.js';
import { spawnBot, spawnLiveBot, tempFolder } from '../support/bot.js';

test('the invite link asks for exactly the permissions that the bot uses', async () => {
  const { output } = await spawnLiveBot(await standIn(), tempFolder());
  const { searchParams } = new URL(output.stdout.match(/https:\S+oauth2\S+/)[0]);
  expect(searchParams.get('scope')).toBe('bot applications.commands');
  expect(new PermissionsBitField(BigInt(searchParams.get('permissions'))).toArray().sort()).toEqual(
    [
      'AttachFiles',
      'CreatePublicThreads',
      'EmbedLinks',
      'SendMessages',
      'SendMessagesInThreads',
      'ViewChannel',
    ],
  );
});

test('with DISCORD_GUILD_ID the commands are registered in that server alone', async () => {
  const discord = await standIn();
  await spawnLiveBot(discord, tempFolder(), { DISCORD_GUILD_ID: discord.guild.id });
  expect((await discord.addChannel().addPlayer('Ann').command('help')).text).toContain('Dicebag');
  await expect(
    discord.addChannel({ kind: 'dm' }).addPlayer('Bob').command('help'),
  ).rejects.toThrow();
});

test.each([
  ['missing', { NODE_ENV: 'production' }, /^DISCORD_TOKEN is not set\..*Reset Token\.\n$/],
  [
    'wrong',
    { DISCORD_TOKEN: 'not.the.token' },
    /^Discord refused DISCORD_TOKEN\..*Reset Token\.\n$/,
  ],
])('a %s token gets one line with the fix', async (_, env, line) => {
  const bot = spawnBot(tempFolder(), { ...env, DISCORD_API_URL: (await standIn()).apiUrl });
  expect(await bot.exited).toBe(1);
  expect(bot.output.stderr).toMatch(line);
});

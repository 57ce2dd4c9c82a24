import { expect, test } from 'vitest';
import { USUAL_PERMISSIONS } from '../../playground/stand-in/permissions.js';
import { DAY, MINUTE } from '../../src/engine/time.js';
import { beginAmerica, rollOf, tableIn, type } from '../support/america.js';
import { openBot } from '../support/bot.js';

const without = (name: string) => USUAL_PERMISSIONS.filter((one) => one !== name);

async function playRoll(discord, players) {
  for (const player of players) for (const _ of [1, 2]) await type(player);
  await discord.idle();
}

test('where only the commands were added, games go on through a restart and nothing is erased', async () => {
  const bot = await openBot({ warnings: 'expected' });
  const { discord } = bot;
  const channel = discord.addChannel({ guild: discord.addGuild('Bare', { commandsOnly: true }) });
  const mo = channel.addPlayer('Mo', { moderator: true });
  await mo.command('dicebag settings', { pace: 'untimed' });
  const players = await beginAmerica(bot, channel, ['Ann', 'Bob']);
  await discord.idle();
  expect(tableIn(channel).text).toContain('Only my commands were added');

  await bot.restart();
  expect(bot.read(({ guilds }) => guilds.hasRemovedBot(channel.guildId))).toBe(false);
  for (const roll of [2, 3]) {
    await discord.advance(13 * DAY);
    await playRoll(discord, players);
    expect(rollOf(tableIn(channel))).toBe(`Round 1 of 8, roll ${roll}`);
  }
  await discord.advance(13 * DAY);
  await bot.restart();
  expect(bot.session(channel).logLength).toBe(8);
  expect((await mo.command('dicebag settings')).text).toContain('Untimed');

  discord.inviteBot({ id: channel.guildId });
  await playRoll(discord, players);
  expect(tableIn(channel).text).not.toContain('⚠️');
});

test('a server that an earlier release took for gone is back with its first command', async () => {
  const { discord, read } = await openBot();
  const guild = discord.addGuild('Bare', { commandsOnly: true });
  read(({ guilds }) => {
    guilds.markPresent(guild.id);
    guilds.markRemoved(guild.id, 1e15);
  });
  await discord.addChannel({ guild }).addPlayer('Ann').command('help');
  await discord.idle();
  expect(read(({ guilds }) => guilds.hasRemovedBot(guild.id))).toBe(false);
});

test('a server that removed the bot while it was away still counts as gone', async () => {
  const { discord, read, restart } = await openBot();
  await restart(() => discord.removeBot());
  expect(read(({ guilds }) => guilds.hasRemovedBot(discord.guild.id))).toBe(true);
});

test.each([
  ['voice', USUAL_PERMISSIONS, ['**Connect**']],
  ['voice', [...USUAL_PERMISSIONS, 'Connect'], []],
  ['privateThread', without('SendMessages'), ['**Manage Threads**']],
  ['privateThread', [...without('SendMessages'), 'ManageThreads'], []],
  [
    'privateThread',
    without('SendMessagesInThreads'),
    ['**Manage Threads**', '**Send Messages in Threads**'],
  ],
  ['forumPost', without('SendMessages'), []],
])('in a %s with %j the table names %j, and is kept up', async (kind, permissions, named) => {
  const bot = await openBot({ warnings: 'expected' });
  const channel = bot.discord.addChannel({ kind, permissions });
  const players = await beginAmerica(bot, channel, ['Ann'], { pace: 'untimed' });
  await bot.discord.advance(20 * MINUTE);
  await playRoll(bot.discord, players);
  const { text } = tableIn(channel);
  expect(text).toContain('roll 2');
  expect(
    text
      .split('⚠️')
      .slice(1)
      .join()
      .match(/\*\*.*?\*\*/g) ?? [],
  ).toEqual(named);
});

test.each(['thread', 'privateThread', 'forumPost'])(
  'the game in a %s closes when its parent is deleted, even after a restart',
  async (kind) => {
    const bot = await openBot({ warnings: 'expected' });
    const [channel, other] = [bot.discord.addChannel({ kind }), bot.discord.addChannel({ kind })];
    for (const one of [channel, other]) await beginAmerica(bot, one, ['Ann'], { pace: 'untimed' });
    await bot.discord.idle();
    channel.setThread({ archived: true });
    await bot.restart();
    channel.deleteParent();
    await bot.discord.idle();
    expect([bot.session(channel), bot.session(other).status]).toEqual([undefined, 'playing']);
  },
);

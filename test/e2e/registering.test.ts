import { expect, test } from 'vitest';
import { commandsOffered } from '../../playground/stand-in/command-line.js';
import { openBot } from '../support/bot.js';
import { openDiscord } from '../support/discord.js';

const OURS = [
  'america',
  'challenge',
  'course',
  'daily',
  'dicebag',
  'games',
  'golf',
  'help',
  'history',
  'leaderboard',
  'learn',
  'map',
  'replay',
  'review',
  'stats',
  'tournament',
];

function offeredIn(discord, guild) {
  const { world } = discord.standIn;
  const channel = discord.addChannel({ guild });
  const offered = commandsOffered(world, channel.addPlayer('Ann').id, world.channel(channel.id));
  return offered.map(({ name }) => name).sort();
}

test('commands that are not ours are kept, an Entry Point among them', async () => {
  const discord = await openDiscord();
  const { state } = discord.standIn.world;
  const others = [
    { id: '11', version: '1', type: 4, name: 'launch', description: 'Launch', handler: 2 },
    {
      id: '12',
      version: '1',
      type: 1,
      name: 'ping',
      description: 'Ping',
      name_localizations: { fr: 'pong' },
    },
  ];
  state.commands = others;
  const { restart } = await openBot({ discord });
  expect(offeredIn(discord, discord.guild)).toEqual([...OURS, 'ping'].sort());
  await restart(undefined, { guildId: discord.guild.id });
  expect(state.commands.filter(({ guild_id }) => !guild_id)).toMatchObject(
    others.map(({ version: _, ...kept }) => kept),
  );
});

test('as DISCORD_GUILD_ID is set, changed and unset, each command is offered once', async () => {
  const { discord, restart } = await openBot();
  const guilds = [discord.guild, discord.addGuild()];
  for (const [guildId, offered] of [
    [guilds[0].id, [OURS, []]],
    [guilds[1].id, [[], OURS]],
    [undefined, [OURS, OURS]],
  ]) {
    await restart(undefined, { guildId });
    expect(guilds.map((guild) => offeredIn(discord, guild))).toEqual(offered);
  }
});

test("a server's list from a run that this database knows nothing of is cleared too", async () => {
  const discord = await openDiscord();
  const stale = { id: '11', version: '1', type: 1, name: 'help', description: 'Help' };
  discord.standIn.world.state.commands = [{ ...stale, guild_id: discord.guild.id }];
  await openBot({ discord });
  await discord.idle();
  expect(offeredIn(discord, discord.guild)).toEqual(OURS);
});

test('removed from its one server, the bot says so, and its commands return with it', async () => {
  const { discord, restart, errors } = await openBot();
  await restart(undefined, { guildId: discord.guild.id });
  discord.removeBot();
  await discord.idle();
  expect(errors.splice(0)).toEqual([expect.stringMatching(/cannot take moves.*oauth2\/authorize/)]);
  discord.inviteBot();
  await discord.idle();
  expect(offeredIn(discord, discord.guild)).toEqual(OURS);
});

test('/help names whole commands that can be tapped, and links the privacy policy', async () => {
  const { discord, restart } = await openBot();
  const ann = discord.addChannel().addPlayer('Ann');
  const first = await ann.command('help');
  const text = first.text + (await ann.click(first, 'More commands')).text;
  const mentions = [...text.matchAll(/<\/(\w+) ?([\w-]*):(\d+)>/g)];
  for (const [, name, subcommand, id] of mentions) {
    const command = discord.standIn.world.state.commands.find((one) => one.id === id);
    expect(command.name).toBe(name);
    if (subcommand) expect(command.options.map((one) => one.name)).toContain(subcommand);
  }
  expect(mentions.map(([, ...words]) => `${words[0]} ${words[1]}`)).toEqual(
    expect.arrayContaining(['america join', 'golf leave', 'golf table', 'dicebag forget-me']),
  );
  expect(text).not.toMatch(/`\/|Privacy policy/);

  await restart(undefined, { privacyUrl: 'https://example.com/privacy' });
  expect((await ann.command('help')).text).toContain('(<https://example.com/privacy>)');
});

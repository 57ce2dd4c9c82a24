import { type AutocompleteInteraction, type GuildMember, Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { ClientRefusal } from '../../playground/stand-in/errors.js';
import type { Choice } from '../../playground/stand-in/message-schema.js';
import { COMMANDS, openToyBot } from './toy-bot.js';

const named = (name: string, fields: object = {}) => ({ name, description: 'Text', ...fields });
const string = (name: string, fields: object = {}) => named(name, { type: 3, ...fields });
const withOptions = (...options: object[]) => [named('a', { options })];
const many = <T>(count: number, make: (name: string) => T) =>
  Array.from({ length: count }, (_, index) => make(`n${index}`));
const longChoices = many(25, (name) => ({ name: name.padEnd(100, 'x'), value: 'v'.repeat(100) }));

test('registering the same commands again keeps their ids and versions', async () => {
  const { client } = await openToyBot();
  const route = Routes.applicationCommands(client.user?.id ?? '');
  const before = await client.rest.get(route);

  expect(await client.rest.put(route, { body: COMMANDS })).toEqual(before);
  expect(JSON.stringify(before)).not.toContain('"required":false');
});

test("a server's own commands are offered there and nowhere else", async () => {
  const { discord, client, ann, command } = await openToyBot();
  await client.application?.commands.set([named('local')], discord.guild.id);

  await (await command(ann, 'local')).interaction.reply('here');
  for (const elsewhere of [{ kind: 'dm' as const }, { guild: discord.addGuild() }]) {
    const away = discord.addChannel(elsewhere).addPlayer(ann);
    await expect(away.command('local')).rejects.toThrow(ClientRefusal);
  }
  expect((await client.application?.commands.fetch())?.size).toBe(COMMANDS.length);
});

test.each([
  ['a capital', [named('Pig')]],
  ['a space', [named('a b')]],
  ['no description', [{ name: 'a' }]],
  ['a long description', [named('a', { description: 'x'.repeat(101) })]],
  ['a name used twice', [named('a'), named('a')]],
  ['101 commands', many(101, named)],
  ['26 options', withOptions(...many(26, string))],
  ['required after optional', withOptions(string('b'), string('c', { required: true }))],
  ['a subcommand beside an option', withOptions(named('b', { type: 1 }), string('c'))],
  ['nested subcommands', withOptions(named('b', { type: 1, options: [named('c', { type: 1 })] }))],
  [
    'autocomplete and choices',
    withOptions(string('b', { autocomplete: true, choices: longChoices })),
  ],
  ['a long choice', withOptions(string('b', { choices: [{ name: 'c', value: 'x'.repeat(101) }] }))],
  [
    'over 8000 characters',
    withOptions(...many(2, (name) => string(name, { choices: longChoices }))),
  ],
])('definitions with %s are refused', async (_, body) => {
  const { discord, client, violations } = await openToyBot();
  discord.tolerate('invalidBody', 'openapi');

  const put = client.rest.put(Routes.applicationCommands(client.user?.id ?? ''), { body });
  await expect(put).rejects.toMatchObject({ code: 50035 });
  expect(violations()).toEqual(['invalidBody']);
});

test('options, names and rights arrive as discord.js expects them', async () => {
  const { channel, command } = await openToyBot();
  const mo = channel.addPlayer('Mo', { moderator: true, nickname: 'The Law' });
  const rival = channel.addPlayer('Cy', { nickname: 'Cyclone' });

  const { interaction } = await command(mo, 'pig roll', {
    die: 'red',
    times: 2,
    bank: true,
    rival,
  });
  const { options } = interaction;
  expect(options.getSubcommand()).toBe('roll');
  expect(options.getString('die')).toBe('red');
  expect(options.getInteger('times')).toBe(2);
  expect(options.getBoolean('bank')).toBe(true);
  expect(options.getUser('rival')).toMatchObject({
    id: rival.id,
    username: 'cy',
    globalName: 'Cy',
  });
  expect((options.getMember('rival') as GuildMember).displayName).toBe('Cyclone');
  expect((interaction.member as GuildMember).displayName).toBe('The Law');
  expect(interaction.memberPermissions?.has('ManageMessages')).toBe(true);
  expect(interaction.appPermissions.has('AttachFiles')).toBe(true);
  await interaction.reply('ok');
});

test('a DM carries a user and no member', async () => {
  const { discord, ann, command } = await openToyBot();
  const dm = discord.addChannel({ kind: 'dm' });

  const { interaction } = await command(dm.addPlayer(ann));
  expect(interaction).toMatchObject({ guildId: null, member: null, channelId: dm.id });
  expect(interaction.user.id).toBe(ann.id);
  expect(() => dm.addPlayer('Bob')).toThrow('only one user');
  await interaction.reply('ok');
});

test("a player cannot send what Discord's client would not", async () => {
  const { ann } = await openToyBot();
  const attempts = [
    ann.command('nothing'),
    ann.command('admin'),
    ann.command('pig'),
    ann.command('pig fly'),
    ann.command('pig roll'),
    ann.command('pig roll', { die: '' }),
    ann.command('pig roll', { die: 'red', extra: 1 }),
    ann.command('pig roll', { die: 'red', times: 4 }),
    ann.command('pig roll', { die: 'red', times: 1.5 }),
    ann.command('pig roll', { die: 'red', pace: 'fast' }),
    ann.command('pig roll', { die: 'red', bank: 'yes' }),
    ann.command('pig roll', { die: 'red', rival: '123' }),
    ann.autocomplete('pig roll', 'pace'),
  ];

  await Promise.all(attempts.map((attempt) => expect(attempt).rejects.toThrow(ClientRefusal)));
});

test('autocomplete sees the other options and offers at most 25 choices', async () => {
  const { discord, ann, receive } = await openToyBot();
  discord.tolerate('invalidBody', 'openapi');
  const { interaction, answer } = await receive<AutocompleteInteraction, readonly Choice[]>(
    ann.autocomplete('pig roll', 'die', 're', { times: 2 }),
  );
  const choices = many(26, (name) => ({ name, value: name }));

  expect(interaction.options.getFocused(true)).toMatchObject({ name: 'die', value: 're' });
  expect(interaction.options.getInteger('times')).toBe(2);
  await expect(interaction.respond(choices)).rejects.toMatchObject({ code: 50035 });
  await interaction.respond(choices.slice(1));
  expect(await answer).toEqual(choices.slice(1));
});

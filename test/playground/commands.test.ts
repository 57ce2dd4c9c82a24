import { type AutocompleteInteraction, type GuildMember, Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { ClientRefusal } from '../../playground/stand-in/errors.js';
import type { Choice } from '../../playground/stand-in/message-schema.js';
import type { Player } from '../support/discord.js';
import { COMMANDS, openToyBot } from './toy-bot.js';

const named = (name: string, fields: object = {}) => ({ name, description: 'Text', ...fields });
const string = (name: string, fields: object = {}) => named(name, { type: 3, ...fields });
const withOptions = (...options: object[]) => [named('a', { options })];
const many = <T>(count: number, make: (name: string) => T) =>
  Array.from({ length: count }, (_, index) => make(`n${index}`));
const longChoices = many(25, (name) => ({ name: name.padEnd(100, 'x'), value: 'v'.repeat(100) }));
const german = (text: string) => ({ de: text });

/** Each option comes to some 2,600 characters, but to less in any one language. */
function withLocalizedChoices(options: number) {
  const choices = many(25, (name) => ({ name, value: name })).map((choice, index) => ({
    ...choice,
    name_localizations: { [index % 2 ? 'de' : 'fr']: 'x'.repeat(100), ja: 'x'.repeat(50) },
  }));
  return withOptions(...many(options, (name) => string(name, { choices })));
}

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
  ['an unknown locale', [named('a', { description_localizations: { es: 'Texto' } })]],
  ['a capital in a localized name', [named('a', { name_localizations: german('Wurf') })]],
  [
    'a long localized name',
    withOptions(string('b', { name_localizations: german('x'.repeat(33)) })),
  ],
  ['an empty localized description', [named('a', { description_localizations: german('') })]],
  [
    'a long localized description',
    withOptions(string('b', { description_localizations: german('x'.repeat(101)) })),
  ],
  [
    'a long localized choice',
    withOptions(
      string('b', {
        choices: [{ name: 'c', value: 'c', name_localizations: german('x'.repeat(101)) }],
      }),
    ),
  ],
  ['over 8000 characters only in their longest localizations', withLocalizedChoices(4)],
])('definitions with %s are refused', async (_, body) => {
  const { discord, client, violations } = await openToyBot();
  discord.tolerate('invalidBody', 'openapi');

  const put = client.rest.put(Routes.applicationCommands(client.user?.id ?? ''), { body });
  await expect(put).rejects.toMatchObject({ code: 50035 });
  expect(violations()).toEqual(['invalidBody']);
});

test('only the longest localization of each field counts towards the 8000', async () => {
  const { client } = await openToyBot();
  const route = Routes.applicationCommands(client.user?.id ?? '');

  expect(await client.rest.put(route, { body: withLocalizedChoices(3) })).toHaveLength(1);
});

test('localizations are kept, and handed back only when asked for', async () => {
  const { client } = await openToyBot();
  const route = Routes.applicationCommands(client.user?.id ?? '');
  const labels = { name_localizations: german('wurf'), description_localizations: { ja: '振る' } };
  const choices = [{ name: 'Slow', value: 'slow', name_localizations: german('Langsam') }];
  const body = [named('a', { ...labels, options: [string('b', { ...labels, choices })] })];
  await client.rest.put(route, { body });

  const query = new URLSearchParams({ with_localizations: 'true' });
  expect(await client.rest.get(route, { query })).toMatchObject(body);
  const plain = await client.rest.get(route);
  expect(plain).toMatchObject(withOptions(string('b', { choices: [{ name: 'Slow' }] })));
  expect(JSON.stringify(plain)).not.toContain('localizations');
});

test("an interaction carries its player's locale, in whichever channel", async () => {
  const { discord, channel, ann, command } = await openToyBot();
  const yuki = channel.addPlayer('Yuki', { locale: 'ja' });
  async function localeOf(player: Player) {
    const { interaction } = await command(player);
    await interaction.reply('ok');
    return interaction.locale;
  }

  expect([await localeOf(ann), await localeOf(yuki)]).toEqual(['en-US', 'ja']);
  ann.setLocale('pt-BR');
  expect(await localeOf(discord.addChannel({ kind: 'dm' }).addPlayer(ann))).toBe('pt-BR');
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

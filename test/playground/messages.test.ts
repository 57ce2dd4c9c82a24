import { MessageFlags, type PermissionsString, Routes, type TextChannel } from 'discord.js';
import { expect, test } from 'vitest';
import type { SeenMessage } from '../support/discord.js';
import { file, openToyBot, row } from './toy-bot.js';

const letters = (count: number) => 'x'.repeat(count);
const names = (count: number) => Array.from({ length: count }, (_, index) => `n${index}`);
const inRow = (...components: unknown[]) => ({ components: [{ type: 1, components }] });
const button = (fields: object) => ({ type: 2, style: 1, custom_id: 'b', label: 'B', ...fields });
const menu = (values: string[]) => ({
  type: 3,
  custom_id: 'm',
  options: values.map((value) => ({ label: value, value })),
});
const contents = (message?: SeenMessage) => message?.files.map(({ bytes }) => String(bytes));

test.each([
  ['long content', { content: letters(2001) }],
  ['six rows', { components: names(6).map((id) => row(id)) }],
  ['six buttons in a row', { components: [row(...names(6))] }],
  ['an empty row', { components: [row()] }],
  ['a custom id used twice', { components: [row('a'), row('a')] }],
  ['a long custom id', { components: [row(letters(101))] }],
  ['a long label', inRow(button({ label: letters(81) }))],
  ['a blank button', inRow(button({ label: undefined }))],
  ['a symbol that is no emoji', inRow(button({ emoji: { name: '✕' } }))],
  ['a link button with a custom id', inRow(button({ style: 5, url: 'https://example.com' }))],
  ['a button beside a select', inRow(button({}), menu(['a']))],
  ['26 options', inRow(menu(names(26)))],
  ['an option used twice', inRow(menu(['a', 'a']))],
  ['eleven embeds', { embeds: names(11).map((title) => ({ title })) }],
  ['an empty embed', { embeds: [{ color: 1 }] }],
  ['6001 characters of embeds', { embeds: [3000, 3001].map((n) => ({ description: letters(n) })) }],
  ['a picture that is not attached', { embeds: [{ image: { url: 'attachment://a.png' } }] }],
  ['an attachment that is not uploaded', { content: 'a', attachments: [{ id: '0' }] }],
  ['a misspelt key', { content: 'a', component: [] }],
  ['Components V2', { content: 'a', flags: MessageFlags.IsComponentsV2 }],
  ['the ephemeral flag in a channel', { content: 'a', flags: MessageFlags.Ephemeral }],
  [
    'users both parsed and listed',
    { content: 'a', allowed_mentions: { parse: ['users'], users: ['1'] } },
  ],
])('a message with %s is refused', async (_, body) => {
  const { discord, channel, post, violations } = await openToyBot();
  discord.tolerate('invalidBody', 'openapi');

  await expect(post(body)).rejects.toMatchObject({ code: 50035 });
  expect(violations()).toEqual(['invalidBody']);
  expect(channel.messages()).toEqual([]);
});

test('a message exactly at the limits is accepted', async () => {
  const { post } = await openToyBot();
  const rows = names(3).map((outer) => row(...names(5).map((id) => (outer + id).padEnd(100, 'x'))));
  const others = [inRow(menu(names(25))), inRow(button({ emoji: { name: '🛡️' } }))];
  const message = await post(
    {
      content: '🎲'.repeat(2000),
      embeds: [4096, 1904].map((count) => ({ description: letters(count) })),
      components: [...rows, ...others.flatMap(({ components }) => components)],
    },
    names(10).map((name) => file(name)),
  );

  expect(message.components).toHaveLength(5);
  expect(message.files).toHaveLength(10);
});

test('a message cannot be empty, nor its files too many or too big', async () => {
  const { discord, post } = await openToyBot();
  discord.tolerate('invalidBody');
  const eleven = names(11).map((name) => file(name));
  const huge = file('a.png', letters(10 * 1024 * 1024 + 1));

  await expect(post({ content: ' ' })).rejects.toMatchObject({ code: 50006 });
  await expect(post({}, eleven)).rejects.toMatchObject({ code: 50035 });
  await expect(post({}, [huge])).rejects.toMatchObject({ code: 50045 });
});

test("Discord's error names the field at fault", async () => {
  const { discord, post } = await openToyBot();
  discord.tolerate('invalidBody', 'openapi');

  await expect(post(inRow(button({ label: letters(81) })))).rejects.toThrow(
    'components[0].components[0].label',
  );
});

test('an edit keeps, replaces, appends or clears files according to its list', async () => {
  const { channel, client } = await openToyBot();
  const text = client.channels.cache.get(channel.id) as TextChannel;
  const shown = () => contents(channel.messages()[0]);
  const message = await text.send({ files: [{ ...file('a.png', 'one'), description: 'Alt' }] });

  await message.edit('words');
  expect(channel.messages()[0]?.files).toMatchObject([{ filename: 'a.png', description: 'Alt' }]);
  await message.edit({ files: [file('a.png', 'two')] });
  expect(shown()).toEqual(['two']);
  const files = [{ name: 'b.png', data: Buffer.from('three') }];
  await client.rest.patch(Routes.channelMessage(channel.id, message.id), { body: {}, files });
  expect(shown()).toEqual(['two', 'three']);
  await message.edit({ files: [] });
  expect(shown()).toEqual([]);
  await message.delete();
  expect(channel.messages()).toEqual([]);
});

test('an update that does not resend its picture loses it', async () => {
  const { ann, click, post } = await openToyBot();
  const message = await post({ components: [row('go')] }, [file('a.png')]);
  const { interaction, answer } = await click(ann, message, 'go');
  await interaction.update('words');

  expect(contents(await answer)).toEqual([]);
  expect(contents(message)).toEqual(['a.png']);
});

test("an embed's picture is served from the address Discord gives it", async () => {
  const { ann, command } = await openToyBot();
  const { interaction } = await command(ann);
  const embeds = [{ image: { url: 'attachment://a.png' } }];
  await interaction.reply({ embeds, files: [file('a.png', 'pixels')] });

  const url = (await interaction.fetchReply()).embeds[0]?.image?.url ?? '';
  expect(await (await fetch(url)).text()).toBe('pixels');
});

test('mentions ping as allowed_mentions and the route say, and never in an edit', async () => {
  const { channel, ann, bob, command, post } = await openToyBot();
  channel.setPermissions(['ViewChannel', 'SendMessages', 'MentionEveryone']);
  const content = `<@${ann.id}> <@!${bob.id}> <@&7> @everyone`;
  const users = [ann.id, bob.id];
  const nobody = { users: [], roles: [], everyone: false };
  const pingedWith = async (allowed_mentions?: object) =>
    (await post({ content, allowed_mentions })).pinged;

  expect(await pingedWith()).toEqual({ users, roles: ['7'], everyone: true });
  expect(await pingedWith({ users: [bob.id] })).toEqual({ ...nobody, users: [bob.id] });
  expect(await pingedWith({ parse: [] })).toEqual(nobody);

  const loud = await command(ann);
  await loud.interaction.reply(content);
  expect((await loud.answer).pinged).toEqual({ ...nobody, users });

  const { interaction } = await command(ann);
  await interaction.reply({ content, allowedMentions: { parse: [] } });
  await interaction.editReply(content);
  expect(channel.messages().at(-1)).toMatchObject({ pinged: nobody, mentions: { users } });
});

test.each<['text' | 'thread', PermissionsString[], number]>([
  ['text', ['SendMessages', 'EmbedLinks', 'AttachFiles'], 50001],
  ['text', ['ViewChannel', 'EmbedLinks', 'AttachFiles'], 50013],
  ['text', ['ViewChannel', 'SendMessages', 'AttachFiles'], 50013],
  ['text', ['ViewChannel', 'SendMessages', 'EmbedLinks'], 50013],
  ['thread', ['ViewChannel', 'SendMessages', 'EmbedLinks', 'AttachFiles'], 50013],
])('in a %s channel, %j allows a reply but no post', async (kind, permissions, code) => {
  const { discord, command, post, violations } = await openToyBot();
  discord.tolerate('missingPermission');
  const channel = discord.addChannel({ kind, permissions });
  const embeds = [{ title: 'Table' }];

  await expect(post({ embeds }, [file('a.png')], channel.id)).rejects.toMatchObject({ code });
  expect(violations()).toEqual(['missingPermission']);
  const { interaction } = await command(channel.addPlayer('Cy'));
  expect(interaction.appPermissions.toArray().sort()).toEqual(permissions.toSorted());
  await interaction.reply({ embeds, files: [file('a.png')] });
});

test('a retried post with an enforced nonce appears once', async () => {
  const { channel, post } = await openToyBot();
  const body = { content: 'once', nonce: 'n1', enforce_nonce: true };
  await post(body);
  await post(body);

  expect(channel.messages()).toHaveLength(1);
});

test('the state is plain data, and its changes are announced', async () => {
  const { discord, channel, post } = await openToyBot();
  const { world } = discord.standIn;
  const changes: string[] = [];
  world.onChange(({ kind }) => changes.push(kind));
  const message = await post({ content: 'a' }, [file('a.png')]);

  expect(JSON.parse(JSON.stringify(world.state))).toEqual(world.state);
  channel.deleteMessage(message);
  expect(changes).toEqual(['messageSent', 'messageDeleted']);
  expect(world.files.size).toBe(0);
});

import { once } from 'node:events';
import {
  type ChatInputCommandInteraction,
  Routes,
  type UserContextMenuCommandInteraction,
} from 'discord.js';
import { expect, test } from 'vitest';
import { openToyBot, PLACE_COMMANDS } from './toy-bot.js';

async function openWithUserInstalls() {
  const toy = await openToyBot();
  toy.discord.enableUserInstalls();
  await toy.client.application?.commands.set(PLACE_COMMANDS);
  return toy;
}

test('a message in a text channel takes one thread, which shares its id', async () => {
  const { discord, channel, client, post, violations } = await openToyBot();
  const start = (channelId: string, id: string) =>
    client.rest.post(Routes.threads(channelId, id), { body: { name: 'Table 1' } });
  const { id } = await post({ content: 'Lobby' });

  await start(channel.id, id);
  expect(channel.threads().map((thread) => thread.id)).toEqual([id]);
  await expect(start(channel.id, id)).rejects.toMatchObject({ code: 160004 });
  expect(violations()).toEqual([]);

  discord.tolerate('invalidBody', 'missingPermission');
  await expect(start(id, id)).rejects.toMatchObject({ code: 50024 });
  channel.setPermissions(['ViewChannel']);
  await expect(start(channel.id, id)).rejects.toMatchObject({ code: 50013 });
});

test('a hidden channel is closed to that player, and discord.js can tell', async () => {
  const { discord, ann, client, command } = await openToyBot();
  const hidden = discord.addChannel();
  const updated = once(client, 'channelUpdate');
  hidden.hideFrom(ann);
  const [, cached] = await updated;

  const { interaction } = await command(ann);
  await interaction.reply('Pong');
  expect(cached.permissionsFor(interaction.member).has('ViewChannel')).toBe(false);
  await expect(hidden.addPlayer(ann).command('ping')).rejects.toThrow('not in this channel');
});

test('commands for user installs are refused until those are enabled', async () => {
  const { discord, client } = await openToyBot();
  discord.tolerate('invalidBody');
  await expect(client.application?.commands.set(PLACE_COMMANDS)).rejects.toMatchObject({
    code: 50035,
  });
});

test('a group has no channel routes, and five follow-ups to an interaction', async () => {
  const { discord, ann, command, post } = await openWithUserInstalls();
  const group = discord.addChannel({ kind: 'group' });
  const { interaction } = await command(group.addPlayer(ann));
  expect(interaction.context).toBe(2);
  expect(interaction.authorizingIntegrationOwners).toMatchObject({ 1: ann.id });

  await interaction.reply('Pong');
  for (const count of '12345') await interaction.followUp(count);
  discord.tolerate('tooManyFollowUps', 'missingPermission');
  await expect(interaction.followUp('6')).rejects.toMatchObject({ code: 40094 });
  await expect(post({ content: 'Hi' }, [], group.id)).rejects.toMatchObject({ code: 50001 });
});

test('a server that bars external apps makes their answers ephemeral', async () => {
  const { discord, ann, client, command } = await openWithUserInstalls();
  const guild = discord.addGuild('Strict', { userInstallOnly: true, noExternalApps: true });
  const { interaction, answer } = await command(discord.addChannel({ guild }).addPlayer(ann));
  await interaction.reply('Pong');

  expect(client.guilds.cache.has(guild.id)).toBe(false);
  expect(interaction.memberPermissions?.has('UseExternalApps')).toBe(false);
  expect((await answer).ephemeral).toBe(true);
});

test('a user command names its target', async () => {
  const { ann, bob, receive } = await openWithUserInstalls();
  const { interaction } = await receive<UserContextMenuCommandInteraction, unknown>(
    ann.userCommand('Wave at', bob),
  );
  await interaction.reply('Hello');
  expect([interaction.targetUser.id, interaction.targetMember?.user.id]).toEqual([bob.id, bob.id]);
});

test('channel and file options are resolved', async () => {
  const { discord, channel, ann, receive } = await openWithUserInstalls();
  const file = { name: 'a.txt', bytes: Buffer.from('words') };
  const { interaction } = await receive<ChatInputCommandInteraction, unknown>(
    ann.command('send', { to: channel, file }),
  );
  await interaction.reply('Sent');

  expect(interaction.options.getChannel('to')?.id).toBe(channel.id);
  const response = await fetch(interaction.options.getAttachment('file', true).url);
  expect(await response.text()).toBe('words');
  const to = discord.addChannel({ kind: 'voice' });
  await expect(ann.command('send', { to })).rejects.toThrow('wrong kind of channel');
});

import { ComponentType, MessageFlags, Routes, type StringSelectMenuInteraction } from 'discord.js';
import { expect, test } from 'vitest';
import { ClientRefusal } from '../../playground/stand-in/errors.js';
import type { SeenMessage } from '../support/discord.js';
import { openToyBot, row } from './toy-bot.js';

const flags = MessageFlags.Ephemeral;

test('an ephemeral reply is seen and clicked by its owner alone', async () => {
  const { channel, ann, bob, command } = await openToyBot();
  const { interaction, answer } = await command(ann);
  await interaction.reply({ content: 'secret', components: [row('peek')], flags });

  expect(ann.sees()).toMatchObject([{ text: 'secret', ephemeral: true }]);
  expect(bob.sees()).toEqual([]);
  expect(channel.messages()).toEqual([]);
  await expect(bob.click(await answer, 'peek')).rejects.toThrow(ClientRefusal);
});

test('a channel route does not know an ephemeral message', async () => {
  const { discord, channel, client, ann, command, violations } = await openToyBot();
  discord.tolerate('ephemeralOnChannelRoute');
  const { interaction } = await command(ann);
  const { resource } = await interaction.reply({ content: 'secret', flags, withResponse: true });

  const route = Routes.channelMessage(channel.id, resource?.message?.id ?? '');
  await expect(client.rest.delete(route)).rejects.toMatchObject({ code: 10008 });
  expect(violations()).toEqual(['ephemeralOnChannelRoute']);
});

test('a deferred reply is answered by its edit, and keeps the visibility it began with', async () => {
  const { ann, command } = await openToyBot();
  const { interaction, answer } = await command(ann);
  await interaction.deferReply({ flags });
  expect(ann.sees()).toMatchObject([{ loading: true }]);
  await interaction.editReply('first');
  await interaction.editReply('second');

  expect(await answer).toMatchObject({ text: 'first', ephemeral: true, loading: false });
  expect((await interaction.fetchReply()).content).toBe('second');
});

test('the first follow-up to a deferred reply only fills it in', async () => {
  const { channel, ann, command } = await openToyBot();
  const { interaction } = await command(ann);
  await interaction.deferReply();
  await interaction.followUp({ content: 'meant to be private', flags });

  expect(channel.messages()).toMatchObject([{ text: 'meant to be private' }]);
});

test('follow-ups are edited and deleted through the token that sent them', async () => {
  const { discord, ann, command, post } = await openToyBot();
  const { interaction } = await command(ann);
  await interaction.reply('one');
  const second = await interaction.followUp({ content: 'two', flags });
  await interaction.editReply({ message: second.id, content: 'deux' });
  await interaction.deleteReply();

  expect(ann.sees().map(({ text }) => text)).toEqual(['deux']);
  await expect(interaction.fetchReply()).rejects.toMatchObject({ code: 10008 });
  discord.tolerate('unknownRoute');
  const { id } = await post({ content: 'not its own' });
  await expect(interaction.deleteReply(id)).rejects.toMatchObject({ code: 10008 });
});

test('an answer after three seconds is too late', async () => {
  const { discord, ann, command, violations } = await openToyBot();
  discord.tolerate('lateAnswer', 'unanswered');
  const { interaction, answer } = await command(ann);
  await discord.advance(3000);

  await expect(answer).rejects.toThrow('within 3 seconds');
  await expect(interaction.reply('late')).rejects.toMatchObject({ code: 10062 });
  expect(violations()).toEqual(['lateAnswer']);
});

test('of two answers at once, one counts', async () => {
  const { discord, ann, command, violations } = await openToyBot();
  discord.tolerate('secondAnswer');
  const { interaction } = await command(ann);

  const both = Promise.all([interaction.reply('one'), interaction.reply('two')]);
  await expect(both).rejects.toMatchObject({ code: 40060 });
  expect(ann.sees()).toHaveLength(1);
  expect(violations()).toEqual(['secondAnswer']);
});

test('a token works from its acknowledgement until fifteen minutes are up', async () => {
  const { discord, ann, command, violations } = await openToyBot();
  discord.tolerate('unacknowledgedToken', 'expiredToken');
  const { interaction } = await command(ann);

  await expect(interaction.webhook.send('early')).rejects.toMatchObject({ code: 10015 });
  await interaction.reply('one');
  await discord.advance(14 * 60_000);
  await interaction.editReply('two');
  await discord.advance(60_000);
  await expect(interaction.editReply('three')).rejects.toMatchObject({ code: 50027, status: 401 });
  expect(violations()).toEqual(['unacknowledgedToken', 'expiredToken']);
});

test('a command cannot be answered with an update', async () => {
  const { discord, client, ann, command } = await openToyBot();
  discord.tolerate('invalidBody');
  const { interaction } = await command(ann);

  const route = Routes.interactionCallback(interaction.id, interaction.token);
  await expect(client.rest.post(route, { body: { type: 6 } })).rejects.toMatchObject({
    code: 50035,
  });
  await interaction.reply('still open');
});

test('a click updates its message, at once or after deferring', async () => {
  const { channel, ann, click, post } = await openToyBot();
  const message = await post({ content: '0', components: [row('add')] });

  const first = await click(ann, message, 'add');
  const response = await first.interaction.update({ content: '1', withResponse: true });
  expect(response.resource?.message?.content).toBe('1');
  const second = await click(ann, await first.answer, 'add');
  await second.interaction.deferUpdate();
  await second.interaction.editReply('2');

  expect(await second.answer).toMatchObject({ id: message.id, text: '2' });
  expect(channel.messages()).toMatchObject([{ text: '2', buttons: [{ label: 'add' }] }]);
});

test('a deferred update may be answered by a follow-up, a deletion or nothing', async () => {
  const { discord, ann, click, post } = await openToyBot();
  const message = await post({ content: 'table', components: [row('go')] });
  const deferred = async () => {
    const clicked = await click(ann, message, 'go');
    await clicked.interaction.deferUpdate();
    return clicked;
  };

  const refused = await deferred();
  await refused.interaction.followUp({ content: 'no', flags });
  expect(await refused.answer).toMatchObject({ text: 'no', ephemeral: true });
  const removed = await deferred();
  await removed.interaction.deleteReply();
  expect(await removed.answer).toMatchObject({ id: message.id, deleted: true });

  const other = await post({ content: 'table', components: [row('go')] });
  const ignored = await click(ann, other, 'go');
  await ignored.interaction.deferUpdate();
  discord.watchBot(() => true);
  expect(await ignored.answer).toEqual(other);
});

test('a stale click carries its old custom id, even once the message is gone', async () => {
  const { discord, channel, ann, click, post } = await openToyBot();
  const stale = await post({ content: 'old', components: [row('step:1')] });
  await (await click(ann, stale, 'step:1')).interaction.update({ content: 'new', components: [] });

  const late = await click(ann, stale, 'step:1');
  expect(late.interaction).toMatchObject({ customId: 'step:1', message: { content: 'new' } });
  channel.deleteMessage(stale);
  await expect(late.interaction.update('newer')).rejects.toMatchObject({ code: 10008 });
  await late.interaction.reply({ content: 'too late', flags });
  expect(discord.latest(stale).deleted).toBe(true);
});

test('a select sends the picked value, and only a raw click sends any other', async () => {
  const { ann, post, receive } = await openToyBot();
  const options = [{ label: 'Texas', value: 'TX' }];
  const menu = { type: ComponentType.StringSelect, custom_id: 'state', options };
  const message = await post({ components: [{ type: 1, components: [menu] }] });
  const valuesOf = async (answer: Promise<SeenMessage>) => {
    const { interaction } = await receive<StringSelectMenuInteraction, SeenMessage>(answer);
    await interaction.reply('ok');
    return interaction.values;
  };

  expect(await valuesOf(ann.select(message, /^Tex/))).toEqual(['TX']);
  expect(await valuesOf(ann.clickRaw(message, 'state', ['ZZ']))).toEqual(['ZZ']);
  await expect(ann.select(message, 'ZZ')).rejects.toThrow('No menu offers');
});

import { once } from 'node:events';
import { type ChatInputCommandInteraction, Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { openDiscord } from '../support/discord.js';
import { openApiCheck } from '../support/openapi.js';
import { logIn } from './toy-bot.js';

async function open() {
  const discord = await openDiscord();
  const channel = discord.addChannel();
  const client = await logIn(discord);
  const close = () => client.destroy().then(() => discord.close());
  const post = (body: object) =>
    client.rest.post(Routes.channelMessages(channel.id), { body }).catch(() => {});
  return { discord, client, ann: channel.addPlayer('Ann'), close, post };
}

test('a broken limit fails the test even if the bot swallows the error', async () => {
  const { close, post } = await open();
  await post({ content: '' });

  await expect(close()).rejects.toThrow(/invalidBody: POST .*empty message/);
});

test('a fault is tolerated only until the test says so', async () => {
  const { discord, close, post } = await open();
  const stop = discord.tolerate('invalidBody');
  await post({ content: '' });
  stop();
  await post({ contnet: 'a' });

  const { message } = await close().catch((error) => error);
  expect(message).toContain('contnet');
  expect(message).not.toContain('empty message');
});

test('an interaction left unanswered fails the test', async () => {
  const { discord, ann, close } = await open();
  discord.watchBot(() => true);

  await expect(ann.command('ping')).rejects.toThrow('within 3 seconds');
  await expect(close()).rejects.toThrow('unanswered: /ping');
});

test('so does a deferred reply that is never filled in', async () => {
  const { client, ann, close } = await open();
  ann.command('ping').catch(() => {});
  const [interaction] = await once(client, 'interactionCreate');
  await (interaction as ChatInputCommandInteraction).deferReply();

  await expect(close()).rejects.toThrow('(thinking)');
});

test('a bot may die with an interaction in hand, and another take over', async () => {
  const { discord, client, ann } = await open();
  const lost = ann.command('ping');
  const stop = discord.tolerate('unanswered');
  await client.destroy();
  void discord.advance(3000);
  await expect(lost).rejects.toThrow('within 3 seconds');
  stop();

  const next = await logIn(discord);
  const replied = once(next, 'interactionCreate').then(([interaction]) =>
    interaction.reply('back'),
  );
  await discord.ready();
  expect((await ann.command('ping')).text).toBe('back');
  await replied;
  await next.destroy();
  await discord.close();
});

test.runIf(openApiCheck())("bodies are checked against Discord's OpenAPI description", async () => {
  const { discord, close, post } = await open();
  discord.tolerate('invalidBody');
  await post({ content: 'a', embeds: [{ title: 'x'.repeat(257) }] });

  await expect(close()).rejects.toThrow(/openapi: POST .*title/);
});

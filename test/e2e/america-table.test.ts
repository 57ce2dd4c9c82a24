import { expect, test } from 'vitest';
import { MINUTE } from '../../src/engine/time.js';
import { hasDieToPlay, labels, tableIn, tap, type } from '../support/america.js';
import { openBot } from '../support/bot.js';
import { resultIn, skipTo, underWay } from '../support/table.js';

async function againstComputer() {
  const bot = await openBot();
  const channel = bot.discord.addChannel();
  const ann = channel.addPlayer('Ann');
  await ann.command('america start');
  await ann.command('america computer', { level: 'easy' });
  await ann.command('america begin');
  await bot.discord.idle();
  return { bot, channel, ann };
}

test("anyone opens any sheet from the table's menu, a computer's too", async () => {
  const { channel } = await againstComputer();
  const eve = channel.addPlayer('Eve');
  const table = tableIn(channel);
  const sheet = await eve.select(table, /^Easy Bot/);
  expect(sheet).toMatchObject({
    ephemeral: true,
    text: expect.stringContaining("Easy Bot's sheet"),
  });
  expect(sheet.files[0].description).toContain('Nothing written yet');
  expect((await eve.clickRaw(table, table.selects[0].custom_id, ['2'])).files).toEqual([]);
});

test('a computer is never said to have left, and a leaver gets the review of what they played', async () => {
  const { bot, channel, ann } = await againstComputer();
  for (const _die of [1, 2, 3, 4]) {
    await type(ann);
    await bot.discord.idle();
  }
  await ann.command('america leave');
  await bot.discord.idle();
  expect(resultIn(channel).text).toMatch(/Easy Bot · \d+ crosses \(stopped with the game\)/);
  expect((await ann.command('america review')).text).toMatch(/Stopping after 2 rolls added \d/);
  expect((await ann.click(resultIn(channel), 'Review my game')).files).toHaveLength(1);
});

test('Rematch leaves the result, with its picture and its menu', async () => {
  const { bot, channel, ann, bob } = await underWay();
  await skipTo(bot, channel);
  await bot.restart();
  const result = resultIn(channel);
  await bob.click(result, 'Rematch');
  await bot.discord.idle();
  expect(channel.messages().map(({ id }) => id === result.id)).toEqual([true, false]);
  const left = bot.discord.latest(result);
  expect(left.files[0].bytes.equals(result.files[0].bytes)).toBe(true);
  expect((await ann.select(left, /^Bob/)).text).toContain("Bob's final sheet");
});

test.each([
  [250, 1],
  [500, 2],
])('two taps %i ms apart play %i', async (gap, dice) => {
  const { bot, channel, ann } = await underWay({}, ['Ann']);
  const panel = await ann.command('america sheet');
  await bot.discord.advance(5000);
  const next = await tap(ann, panel);
  // A tap itself takes 100 ms.
  await bot.discord.advance(gap - 100);
  await tap(ann, next);
  expect(bot.session(channel).logLength).toBe(dice);
});

test('a waiting panel follows who is late, says how you stand, and resumes a paused game', async () => {
  const { bot, channel, ann, bob } = await underWay({}, ['Ann', 'Bob', 'Cy']);
  await type(ann);
  const panel = await type(ann);
  expect(panel.text).toMatch(
    /Waiting for Bob and Cy\.\nBefore this roll you stood joint \*\*1st\*\* of 3, with 0 crosses/,
  );
  await type(bob);
  await type(bob);
  await bot.discord.idle();
  expect(bot.discord.latest(panel)).toMatchObject({
    text: expect.stringContaining('Waiting for Cy.'),
    files: { length: 1 },
  });

  await bot.discord.advance(2 * MINUTE);
  await bot.discord.advance(2 * MINUTE);
  const paused = bot.discord.latest(panel);
  expect(paused.text).toContain('Paused');
  const resumed = await ann.click(paused, 'Resume');
  expect([resumed.id, hasDieToPlay(resumed), bot.session(channel).paused]).toEqual([
    panel.id,
    true,
    false,
  ]);
  expect(labels(resumed)).not.toContain('Resume');
});

test("a review keeps the clock's moves apart from the player's", async () => {
  const { bot, channel, ann, bob } = await underWay();
  await type(ann);
  await type(ann);
  await bot.discord.advance(2 * MINUTE);
  await bob.command('america leave');
  await skipTo(bot, channel);
  const { text } = await bob.command('america review');
  expect(text).toMatch(/your choices added 0\.0\..*The clock played 1 roll for you/s);
  expect((await ann.command('america review')).text).not.toContain('clock');
});

test('someone who has left a game that goes on is told when their review will be ready', async () => {
  const { bob } = await underWay({}, ['Ann', 'Bob', 'Cy']);
  await bob.command('america leave');
  expect((await bob.command('america review')).text).toContain('when the others have finished');
});

import { expect, test } from 'vitest';
import { hasDieToPlay, labels, tap, type } from '../support/america.js';
import { openBot } from '../support/bot.js';
import { beginGolf } from '../support/golf.js';
import { underWay } from '../support/table.js';

test('a golfer who has not stirred in 15 seconds is pinged, with a button that gets them playing', async () => {
  const bot = await openBot();
  const channel = bot.discord.addChannel();
  const [ann] = await beginGolf(bot, channel, 2, { course: 'random' });
  await bot.discord.advance(14_000);
  expect(channel.messages()).toHaveLength(1);
  await bot.discord.advance(1000);
  const [, ping] = channel.messages();
  expect(ping.pinged.users).toEqual([ann.id]);

  expect(labels(await ann.click(ping, 'Play now'))[0]).toBe('Let it fly');
  await bot.discord.idle();
  expect(channel.messages()).toHaveLength(1);
  await bot.discord.advance(70_000);
  expect(channel.messages()[1]).toMatchObject({
    pinged: { users: [ann.id] },
    text: expect.stringContaining('⏰'),
  });
});

test('a ping leaves out whoever has stirred, and stops naming whoever moves, through a restart', async () => {
  const { bot, channel, ann, bob, cy } = await underWay({}, ['Ann', 'Bob', 'Cy']);
  await type(ann);
  await bot.discord.advance(15_000);
  const [, ping] = channel.messages();
  expect(ping.pinged.users).toEqual([bob.id, cy.id]);

  await bot.restart();
  const panel = await bob.click(ping, 'Play now');
  expect(hasDieToPlay(panel)).toBe(true);
  await tap(bob, panel);
  await bot.discord.idle();
  expect(channel.messages().slice(1)).toMatchObject([{ id: ping.id }]);
  expect(bot.discord.latest(ping).text.match(/<@\d+>/g)).toEqual([`<@${cy.id}>`]);
});

test('pings:false keeps a person out of every ping, and the clock still runs', async () => {
  const { bot, channel, ann, bob } = await underWay();
  await bob.command('dicebag me', { pings: false });
  await bot.discord.advance(15_000);
  expect(channel.messages()[1].pinged.users).toEqual([ann.id]);
  await type(ann);
  await type(ann);
  await bot.discord.advance(70_000);
  expect(channel.messages()).toHaveLength(1);
  await bot.discord.advance(40_000);
  expect(bot.session(channel).seats[1].misses).toBe(1);
});

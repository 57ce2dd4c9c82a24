import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../src/engine/time.js';
import { beginAmerica, labels, rollOf, type } from '../support/america.js';
import { openBot } from '../support/bot.js';
import { beginGolf } from '../support/golf.js';

async function game(names, options = {}) {
  const bot = await openBot();
  const channel = bot.discord.addChannel();
  const players = await beginAmerica(bot, channel, names, options);
  return { ...bot, channel, players, table: () => channel.messages()[0] };
}

test('those still to play get one ping, which goes when their move is made for them', async () => {
  const { discord, channel, players, table, session } = await game(['Ann', 'Bob', 'Cy']);
  const [ann, bob, cy] = players;
  await type(ann);
  await type(ann);
  await type(bob);
  const deadline = `<t:${Math.floor(session(channel).clock.deadline / 1000)}:R>`;
  await discord.until(() => table().text.includes(deadline));

  await discord.advance(90_000);
  const ping = await discord.until(() => channel.messages()[1]);
  expect(ping.pinged).toEqual({ everyone: false, roles: [], users: [bob.id, cy.id] });
  await type(cy);
  await discord.idle();
  expect(channel.messages().map(({ id }) => id)).toEqual([table().id, ping.id]);

  await discord.advance(30_000);
  await discord.until(
    () => rollOf(table()) === 'Round 1 of 8, roll 2' && channel.messages().length === 1,
  );
  expect(table().text).toContain('finished by the clock: Bob (1 of 3) and Cy (1 of 3)');
  await discord.until(() =>
    bob.sees().at(-1).text.includes('ran out of time, and was finished for you'),
  );
});

test('in a slow game a player is pinged when it becomes their move', async () => {
  const bot = await openBot();
  const channel = bot.discord.addChannel();
  const [ann, bob] = await beginGolf(bot, channel, 2, { pace: 'slow', course: 'random' });
  const pinged = () =>
    channel
      .messages()
      .flatMap(({ pinged }) => pinged.users)
      .join();
  await bot.discord.until(() => pinged() === ann.id);
  await bot.discord.advance(24 * HOUR);
  await bot.discord.until(() => pinged() === bob.id);
});

test('a paused table has one button, which resumes it', async () => {
  const { discord, players, table } = await game(['Ann', 'Bob']);
  await discord.advance(2 * MINUTE);
  await discord.until(() => table().text.includes('Paused'));
  expect(labels(table())).toEqual(['Resume']);
  const resumed = await players[1].click(table(), 'Resume');
  expect(rollOf(resumed)).toBe('Round 1 of 8, roll 1');
  expect(labels(resumed)).toContain('Play');
});

test('anyone may replace a game idle for an hour, after a confirmation', async () => {
  const { discord, channel, table, session } = await game(['Ann', 'Bob'], { pace: 'untimed' });
  const eve = channel.addPlayer('Eve');
  expect(labels(await eve.command('golf start'))).toEqual(['Start in a thread']);
  expect(labels(await eve.command('america start'))).toEqual(['Start in a thread', 'Join late']);
  await discord.advance(HOUR);
  const question = await eve.command('america start', {
    map: 'usa',
    powers: 'color-change',
    pace: 'untimed',
    confirm: false,
  });
  expect(session(channel).status).toBe('playing');
  const lobby = await eve.click(question, 'End it and start mine');
  expect(lobby).toMatchObject({
    ephemeral: false,
    text: expect.stringContaining('color changes only · Untimed'),
  });
  await discord.until(() => table().text.includes('ended early'));
});

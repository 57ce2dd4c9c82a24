import { expect, test } from 'vitest';
import { DAY } from '../../src/engine/time.js';
import { labels, rollOf, tableIn, tap, type } from '../support/america.js';
import { openBot } from '../support/bot.js';
import { beginGolf } from '../support/golf.js';
import { finishDaily, resultIn, underWay } from '../support/table.js';

const forget = async (player) =>
  player.click(await player.command('dicebag forget-me'), 'Erase my data');

test.each(['golf', 'america'])(
  "Rematch, with a stranger's %s lobby open, asks before it seats anyone",
  async (kind) => {
    const bot = await openBot();
    const channel = bot.discord.addChannel();
    const [ann, bob] = await beginGolf(bot, channel, 2);
    await bob.command('golf leave');
    await bot.discord.idle();
    await channel.addPlayer('Stranger').command(`${kind} start`);
    const question = await ann.click(resultIn(channel), 'Rematch');
    expect(question.text).toMatch(/Another lobby is open.*hosted by Stranger/);
    expect(bot.session(channel).seats).toHaveLength(1);

    expect((await ann.click(question, 'Join that game')).text).toContain('You are in.');
    await bot.discord.idle();
    expect(tableIn(channel).text).toContain('Stranger (host) and Ann');
  },
);

test.each([['start'], ['start', 'begin']])(
  'forget-me after %s closes the table, which names nobody',
  async (...steps) => {
    const bot = await openBot();
    const channel = bot.discord.addChannel();
    const ann = channel.addPlayer('Ann');
    for (const step of steps) await ann.command(`america ${step}`);
    await type(ann);
    if (steps.length > 1) await bot.restart();
    await forget(bot.discord.addChannel({ kind: 'dm' }).addPlayer(ann));
    await bot.discord.idle();
    expect(channel.messages()).toMatchObject([
      { text: expect.stringMatching(/^This game is closed/), buttons: [], files: [] },
    ]);
  },
);

test('a vote can be answered while a golfer aims, and the one that settles it asks first', async () => {
  const bot = await openBot();
  const channel = bot.discord.addChannel();
  const [ann, bob, cy] = await beginGolf(bot, channel, 3, { course: 'random' });
  await ann.command('golf kick', { player: cy });
  const table = await ann.command('golf end');
  expect(labels(table)).toEqual([
    'Let it fly',
    'Roll',
    'My cards',
    'Vote to remove Cy',
    'Vote to end',
  ]);
  const question = await bob.click(table, 'Vote to end');
  expect([question.ephemeral, bot.session(channel).status]).toEqual([true, 'playing']);
  await bob.click(question, 'End the game');
  await bot.discord.idle();
  expect(tableIn(channel).text).toContain('ended early');
});

test('a lobby says who left and who was removed, a kick holds, and erasing takes the name away', async () => {
  const { discord } = await openBot();
  const channel = discord.addChannel();
  const [ann, bob, cy] = ['Ann', 'Bob', 'Cy'].map((name) => channel.addPlayer(name));
  const lobby = await ann.command('america start');
  for (const guest of [bob, cy]) await guest.click(lobby, 'Join');
  await bob.click(lobby, 'Leave');
  const after = await ann.command('america kick', { player: cy });
  expect(after.text).toContain('Bob left. Cy was removed.');
  expect((await cy.click(after, 'Join')).text).toContain('cannot join it again');
  expect((await bob.click(after, 'Join')).text).not.toContain('Bob left');

  expect(`${(await cy.command('dicebag my-data')).files[0].bytes}`).toContain(
    '"departure":"kicked"',
  );
  await forget(cy);
  await discord.idle();
  expect(tableIn(channel).text).not.toContain('Cy');
});

test('in mid-game the table says who left and who was removed', async () => {
  const { bot, channel, bob, cy } = await underWay({}, ['Ann', 'Bob', 'Cy']);
  const panel = await cy.command('america sheet');
  await bob.command('america leave');
  const table = await channel
    .addPlayer('Mo', { moderator: true })
    .command('america kick', { player: cy });
  expect(table.text).toContain('Bob left. Cy was removed.');
  await bot.discord.idle();
  expect(bot.discord.latest(panel).text).toBe('You were removed from this game.');
});

test("the settings and the rules give the server's map", async () => {
  const { discord } = await openBot();
  const mo = discord.addChannel().addPlayer('Mo', { moderator: true });
  expect((await mo.command('dicebag settings')).text).toContain('`map`: USA');
  await mo.command('dicebag settings', { map: 'japan' });
  expect((await mo.command('america rules')).text).toMatch(/^## 📖 Rolling Japan/);
});

test('a daily is shared once in a channel, and can still be shared in another server', async () => {
  const bot = await openBot();
  const channels = [
    bot.discord.addChannel(),
    bot.discord.addChannel({ guild: bot.discord.addGuild() }),
  ];
  const ann = channels[0].addPlayer('Ann');
  const result = await finishDaily(bot, ann);
  await Promise.all([1, 2, 3].map(() => ann.click(result, /^Share/)));
  const away = channels[1].addPlayer(ann);
  await away.click(await away.command('america daily'), /^Share/);
  expect(channels.map((channel) => channel.messages().length)).toEqual([1, 1]);

  await forget(away);
  for (const player of [ann, away])
    expect((await player.command('leaderboard', { board: 'daily' })).text).toContain('Nobody here');
});

test("a tap on yesterday's daily opens today's", async () => {
  const { discord } = await openBot();
  const ann = discord.addChannel({ kind: 'dm' }).addPlayer('Ann');
  const panel = await tap(ann, await tap(ann, await ann.command('america daily')));
  await discord.advance(DAY);
  const today = await ann.click(panel, () => true);
  expect(today.text).toContain("Here is today's");
  expect(rollOf(today)).toBe('Round 1 of 8, roll 1');
});

test('my-data has the time of each move, and of leaving', async () => {
  const { bot, ann } = await underWay();
  await type(ann);
  const madeAt = new Date(bot.discord.standIn.world.clock.now()).toISOString();
  await ann.command('america leave');
  const data = JSON.parse(`${(await ann.command('dicebag my-data')).files[0].bytes}`);
  expect(data.games[0].moves).toMatchObject([
    { kind: 'write', madeAt },
    { kind: 'leave', madeAt: expect.any(String) },
  ]);
  expect(data.names).toEqual([{ serverId: bot.discord.guild.id, name: 'Ann' }]);
});

test('a name with swapped letters, or from another keyboard, finds its state', async () => {
  const { ann } = await underWay({}, ['Ann']);
  const asked = async (state) => (await ann.command('america place', { state, dupe: state })).text;
  for (const [typed, state] of Object.entries({
    texsa: 'Texas',
    ohoi: 'Ohio',
    utha: 'Utah',
    iwoa: 'Iowa',
    еучфы: 'Texas',
  }))
    expect(await asked(typed), typed).toMatch(new RegExp(`mean.*${state}`));
});

test('a share that Discord did not take can be made again', async () => {
  const bot = await openBot({ warnings: 'expected' });
  const ann = bot.discord.addChannel().addPlayer('Ann');
  const result = await finishDaily(bot, ann);
  bot.discord.inject('unknownInteraction', { times: 1 });
  await expect(ann.click(result, /^Share/)).rejects.toThrow('not answered');
  expect((await ann.click(result, /^Share/)).ephemeral).toBe(false);
});

import { expect, test } from 'vitest';
import { beginAmerica, labels, rollOf, tableIn, type } from '../support/america.js';
import { openBot } from '../support/bot.js';

test('a channel, a thread and a DM each hold one game of their own', async () => {
  const { discord, session } = await openBot();
  const channels = ['text', 'thread', 'dm'].map((kind) => discord.addChannel({ kind }));
  const first = channels[0].addPlayer('Ann');
  for (const channel of channels) {
    const ann = channel.addPlayer(first);
    await ann.command('america start');
    expect((await ann.command('america start')).text).toContain('already has a game');
    await ann.command('america begin');
    await type(ann);
  }
  expect(channels.map((channel) => session(channel).logLength)).toEqual([1, 1, 1]);
});

test('fifty players with awkward names fit the lobby, the table and the result; the next is refused', async () => {
  const bot = await openBot();
  const channel = bot.discord.addChannel();
  const names = Array.from({ length: 50 }, (_, n) => `${n}@everyone${'*_'.repeat(10)}`);
  const players = names.map((nickname, n) => channel.addPlayer(`p${n}`, { nickname }));
  const lobby = await players[0].command('america start');
  for (const player of players.slice(1)) await player.click(lobby, 'Join');
  expect(tableIn(channel).text).toContain('Players (50)');
  expect((await channel.addPlayer('Late').click(lobby, 'Join')).text).toContain('All 50 seats');

  await players[0].click(lobby, 'Begin');
  await bot.discord.until(
    () => tableIn(channel).selects.flatMap(({ options }) => options).length === 50,
  );
  await Promise.all(players.map((player) => player.command('america leave')));
  await bot.discord.until(() => tableIn(channel).text.includes('🏁'));
  expect(tableIn(channel).text.match(/\(left\)/g)).toHaveLength(50);
  expect(tableIn(channel).text).not.toContain('@everyone');
});

test('the game goes on when the player it waits for leaves', async () => {
  const bot = await openBot();
  const channel = bot.discord.addChannel();
  const [ann, bob] = await beginAmerica(bot, channel, ['Ann', 'Bob']);
  await type(bob);
  await type(bob);
  await ann.command('america leave');
  await bot.discord.until(() => rollOf(tableIn(channel)) === 'Round 1 of 8, roll 2');
  expect(tableIn(channel).files).toHaveLength(1);
  expect(bot.session(channel).host).toBe(1);
});

test('a kick and an end in mid-game are put to the table', async () => {
  const bot = await openBot();
  const channel = bot.discord.addChannel();
  const [ann, bob, cy] = await beginAmerica(bot, channel, ['Ann', 'Bob', 'Cy']);
  const proposal = await ann.command('america kick', { player: cy });
  expect(proposal.text).toContain('Ann proposes removing Cy (1 of 2 votes)');
  await bob.click(await bob.click(proposal, 'Vote to remove Cy'), 'Remove them');
  await bot.discord.idle();
  const kicked = bot.discord.latest(proposal);
  expect(kicked.text).toContain('Still to play: Ann and Bob');
  expect(labels(kicked)).toEqual(['Play', 'How to play']);

  const last = await bob.command('america end');
  await ann.click(await ann.click(last, 'Vote to end'), 'End the game');
  await bot.discord.idle();
  const ended = bot.discord.latest(last);
  expect(ended.text).toContain('does not count');
  expect((await ann.command('leaderboard')).text).toContain('No game has been finished');
});

test("a server sees only its own results, and a DM only its owner's", async () => {
  const bot = await openBot();
  const { discord } = bot;
  const channel = discord.addChannel();
  const [ann] = await beginAmerica(bot, channel, ['Ann']);
  await type(ann);
  await ann.command('america end');
  expect((await ann.command('leaderboard')).text).toContain('**Ann** · 0 wins in 1 game');
  for (const elsewhere of [{ guild: discord.addGuild() }, { kind: 'dm' }]) {
    const board = await discord.addChannel(elsewhere).addPlayer(ann).command('leaderboard');
    expect(board.text).toContain('No game has been finished');
  }
});

test('help leads to the rules, in private', async () => {
  const { discord } = await openBot();
  const ann = discord.addChannel().addPlayer('Ann');
  const rules = await ann.click(await ann.command('help'), /Rolling America/);
  expect(rules).toMatchObject({
    ephemeral: true,
    text: expect.stringContaining('Fewest crosses wins'),
  });
  expect((await ann.command('america rules')).text).toBe(rules.text);
  expect((await ann.command('america place', { state: 'TX' })).text).toContain('/america start');
});

// A third game, hosted by the real bot although no line of the bot knows it.
import { expect, test } from 'vitest';
import { MINUTE } from '../../src/engine/time.js';
import { GAME_COMMANDS } from '../../src/games/index.js';
import { english } from '../../src/locale/catalogue.js';
import { labels, tableIn } from '../support/america.js';
import { openBot } from '../support/bot.js';
import { pig } from './command.js';

async function open() {
  const bot = await openBot({ gameCommands: [...GAME_COMMANDS, pig] });
  const channel = bot.discord.addChannel();
  const players = ['Ann', 'Bob'].map((name) => channel.addPlayer(name, { moderator: true }));
  const [ann, bob] = players;

  async function begin(seed: string) {
    const lobby = await ann.command('pig start', { target: '20' });
    bot.seed(channel, seed);
    await bob.click(lobby, 'Join');
    return ann.click(lobby, 'Begin');
  }

  /** Each banks at ten. Resolves with the scores by seat. */
  async function playOut(seed: string): Promise<number[]> {
    let table = await begin(seed);
    const { id } = bot.session(channel);
    for (let open = bot.session(channel); open; open = bot.session(channel)) {
      const { active, pot } = open.state;
      table = await players[active].click(table, pot < 10 ? 'Roll' : 'Bank');
    }
    return bot.read(({ games }) => games.byId(id).state.players.map(({ score }) => score));
  }
  return { ...bot, channel, ann, bob, begin, playOut };
}

test('a game with no computers, hints, daily or review offers none', async () => {
  const { ann, session, channel } = await open();
  const lobby = await ann.command('pig start');
  expect(labels(lobby)).toEqual(['Join', 'Begin', 'Leave', 'How to play']);
  expect(lobby.text).not.toContain('computer');
  expect(
    pig
      .definition(english)
      .options.map(({ name }) => name)
      .join(' '),
  ).toBe('start roll bank join leave begin kick end resume table rules');
  const forged = await ann.clickRaw(lobby, `1:computer:${session(channel).id}:easy`);
  expect(forged.text).toContain('no computer players');
  expect((await ann.command('help')).text).toContain('**Pig**: </pig start:');
});

test('its option is a server default, and its refusals are in its own words', async () => {
  const { ann, bob } = await open();
  expect((await ann.command('dicebag settings')).text).toContain('`target`: 100 points');
  await ann.command('dicebag settings', { target: '50' });
  expect((await ann.command('pig start')).text).toContain('First to 50');
  await bob.command('pig join');
  await ann.command('pig begin');
  expect((await bob.command('pig roll')).text).toBe("It is Ann's turn.");
  expect((await ann.command('pig bank')).text).toBe('You need a pot of 10 to bank.');
});

test('the clock pings a late player, and then plays their turn', async () => {
  const { discord, channel, ann, begin } = await open();
  await begin('late');
  await discord.advance(1.5 * MINUTE);
  expect(tableIn(channel).pinged.users).toEqual([ann.id]);
  await discord.advance(0.5 * MINUTE);
  expect(tableIn(channel).text).toMatch(
    /\*\*Bob\*\* to play.*finished by the clock: Ann \(1 of 3\)/s,
  );
});

test('the highest score wins, and leads every board and the stats card', async () => {
  const { channel, ann, playOut } = await open();
  const games = [];
  for (const seed of ['one', 'two', 'five', 'eight']) {
    const scores = await playOut(seed);
    const winner = scores[0] > scores[1] ? 'Ann' : 'Bob';
    expect(tableIn(channel).text).toContain(
      `**${winner}** wins with ${Math.max(...scores)} points`,
    );
    games.push({ scores, winner });
  }
  const careers = ['Ann', 'Bob'].map((name, seat) => {
    const own = games.map(({ scores }) => scores[seat]);
    const wins = games.filter(({ winner }) => winner === name).length;
    return { name, wins, best: Math.max(...own), mean: own.reduce((a, b) => a + b) / own.length };
  });
  // Level on wins, so that the wins board must fall back on the mean.
  expect(careers.map(({ wins }) => wins)).toEqual([2, 2]);

  for (const [board, figure] of Object.entries({ best: 'best', mean: 'mean', wins: 'mean' })) {
    const [first, second] = careers.toSorted((a, b) => b[figure] - a[figure]);
    const { text } = await ann.command('leaderboard', { game: 'pig', board });
    expect(text).toMatch(new RegExp(`🥇 \\*\\*${first.name}.*🥈 \\*\\*${second.name}`, 's'));
    if (board !== 'mean') expect(text).toContain(`best ${first.best} points`);
  }
  const { best } = careers[0];
  expect((await ann.command('stats')).files[0].description).toMatch(
    new RegExp(`Pig: .*best score ${best};.*scores \\d from ${best},`),
  );
});

import { expect, test } from 'vitest';
import { replay } from '../../src/engine/log.js';
import { americaEngine } from '../../src/games/america/engine.js';
import {
  beginAmerica,
  hasDieToPlay,
  isAreaButton,
  labels,
  tableIn,
  tap,
  type,
} from '../support/america.js';
import { openBot } from '../support/bot.js';

const NAMES = ['Ann', 'Bob', 'Cy'];

/** The result, the leaderboard, the stored sheets and the replayed log must all tell one story. */
async function expectFinished(bot, channel, gameId, players) {
  const result = await bot.discord.until(
    () => tableIn(channel).text.includes('🏁') && tableIn(channel),
  );
  const { session, log } = bot.read(({ games }) => ({
    session: games.byId(gameId),
    log: games.log(gameId),
  }));
  expect(replay(americaEngine, { ...session, seats: 3 }, log)).toEqual(session.state);

  const crosses = session.state.players.map(({ settled }) => {
    const marks = Object.values<{ kind: string }>(settled.marks);
    expect(marks).toHaveLength(50);
    return marks.filter(({ kind }) => kind === 'cross').length;
  });
  expect(channel.messages()).toHaveLength(1);
  expect(result.files).toHaveLength(1);
  expect(labels(result)).toEqual(['Rematch', 'Review my game', 'Replay']);

  const board = await players[0].command('leaderboard');
  for (const [seat, name] of NAMES.entries()) {
    const won = result.text.includes(`🥇 ${name}`);
    expect(result.text).toContain(`${name} · ${crosses[seat]} crosses`);
    if (won) expect(crosses[seat]).toBe(Math.min(...crosses));
    expect(board.text).toContain(
      `**${name}** · ${won ? '1 win' : '0 wins'} in 1 game\n-# mean ${crosses[seat]}.0 · best ${crosses[seat]} crosses`,
    );
  }
  expect(result.text).toContain('🥇');
  expect(board.pinged).toEqual({ everyone: false, roles: [], users: [] });
  return result;
}

test('three players finish a game by slash commands alone, and reach the leaderboard', async () => {
  const bot = await openBot();
  const channel = bot.discord.addChannel();
  const players = await beginAmerica(bot, channel, NAMES);
  const [ann, bob] = players;
  const { id } = bot.session(channel);

  // Every power on one die, so that the sheets differ.
  const [die] = (await bob.autocomplete('america place', 'die')).filter(
    ({ value }) => value !== 'wild',
  );
  const powered = await bob.command('america place', {
    state: ' alaska ',
    dupe: 'Maine',
    die: die.value,
    guard: true,
    'color-change': true,
  });
  expect(labels(powered)).toEqual(
    expect.arrayContaining(['Color change (2)', 'Guard (2)', 'Dupe (2)']),
  );
  await type(ann);
  expect((await ann.command('america undo')).text).not.toContain('→');

  while (bot.session(channel)) await Promise.all(players.map(type));

  await expectFinished(bot, channel, id, players);
  await bot.discord.idle();
  for (const player of players) {
    const panels = player.sees().filter(({ ephemeral, files }) => ephemeral && files.length > 0);
    expect(panels.map(({ text }) => text)).toEqual([expect.stringContaining('Game over')]);
  }
  expect((await ann.command('america sheet', { player: bob })).text).toMatch(/^Bob's final sheet/);
});

test('three players finish a game by buttons alone, and start a rematch', async () => {
  const bot = await openBot();
  const { discord } = bot;
  const channel = discord.addChannel({ kind: 'thread' });
  const players = NAMES.map((name) => channel.addPlayer(name));
  const [ann, bob, cy] = players;
  const lobby = await ann.command('america start');
  bot.seed(channel, 'buttons');
  await bob.click(lobby, 'Join');
  expect((await cy.click(lobby, 'Join')).text).toContain('Ann (host), Bob and Cy');
  const panels = [await ann.click(lobby, 'Begin')];
  const { id } = bot.session(channel);
  const table = await discord.until(() => tableIn(channel).files.length === 1 && tableIn(channel));
  panels.push(await bob.click(table, 'Play'), await cy.click(table, 'Play'));

  const duping = await tap(cy, await cy.click(await cy.click(panels[2], 'Dupe (3)'), 'Guard (3)'));
  expect(duping.text).toContain('Where does the second');
  expect(bot.session(channel).logLength).toBe(0);
  expect(labels(await tap(cy, duping))).toEqual(expect.arrayContaining(['Guard (2)', 'Dupe (2)']));

  await Promise.all(
    players.map(async (player, seat) => {
      for (;;) {
        const panel = await discord.until(() => {
          const latest = discord.latest(panels[seat]);
          return (hasDieToPlay(latest) || latest.text.includes('Game over')) && latest;
        }, 60_000);
        if (!hasDieToPlay(panel)) return;
        const last = panel.buttons.findLast(isAreaButton);
        await (seat === 1 && last
          ? player.click(panel, (button) => button === last)
          : tap(player, panel));
      }
    }),
  );
  const result = await expectFinished(bot, channel, id, players);

  const rematch = await bob.click(result, 'Rematch');
  expect((await ann.click(result, 'Rematch')).text).toBe('You are in the rematch.');
  await discord.until(() => discord.latest(rematch).text.includes('Bob (host) and Ann'));
  await discord.until(() => labels(discord.latest(result)).join() === 'Review my game,Replay');
  expect(discord.latest(result).files).toHaveLength(1);
});

import { expect, test } from 'vitest';
import { beginAmerica, labels, rollOf, tableIn, tap, type } from '../support/america.js';
import { openBot } from '../support/bot.js';

async function twoPlayers(options = {}) {
  const bot = await openBot();
  const channel = bot.discord.addChannel();
  const [ann, bob] = await beginAmerica(bot, channel, ['Ann', 'Bob'], options);
  const table = await bot.discord.until(() => rollOf(tableIn(channel)) && tableIn(channel));
  return { ...bot, channel, ann, bob, table, panel: await ann.click(table, 'Play') };
}

test('ten players placing at the same instant all count', async () => {
  const bot = await openBot();
  const channel = bot.discord.addChannel();
  const players = await beginAmerica(bot, channel, [...'ABCDEFGHIJ']);
  let panels = await Promise.all(players.map((player) => player.command('america sheet')));
  for (const _die of [1, 2]) {
    panels = await Promise.all(players.map((player, seat) => tap(player, panels[seat])));
  }

  const { state, logLength } = bot.session(channel);
  expect(logLength).toBe(20);
  expect(state.players.map(({ settled }) => Object.keys(settled.marks).length)).toEqual(
    Array(10).fill(2),
  );
  await bot.discord.until(() => rollOf(tableIn(channel)) === 'Round 1 of 8, roll 2');
  expect(tableIn(channel).files).toHaveLength(1);
  await bot.discord.until(() =>
    panels.every((panel) => bot.discord.latest(panel).text.includes('roll 2')),
  );
});

test('a double click counts once', async () => {
  const { ann, panel, session, channel } = await twoPlayers();
  const [, second] = await Promise.all([tap(ann, panel), tap(ann, panel)]);
  expect(session(channel).logLength).toBe(1);
  expect(second.text).toContain('nothing changed');
});

test('undo does not bring an old button back to life', async () => {
  const { ann, panel, session, channel } = await twoPlayers();
  await ann.click(await tap(ann, panel), 'Undo');
  expect((await tap(ann, panel)).text).toContain('earlier move');
  expect(session(channel).logLength).toBe(2);
});

test('a button from an earlier roll explains in private, and shows the present', async () => {
  const { ann, bob, panel, session, channel } = await twoPlayers();
  await tap(ann, await tap(ann, panel));
  await type(bob);
  await type(bob);
  const before = session(channel);

  const answer = await tap(ann, panel);
  expect(answer).toMatchObject({
    ephemeral: true,
    text: expect.stringContaining('nothing changed'),
  });
  expect(rollOf(answer)).toBe('Round 1 of 8, roll 2');
  expect(session(channel)).toEqual(before);
});

test('a button from an earlier game explains in private, and leaves the new game alone', async () => {
  const { ann, bob, panel, table, session, channel } = await twoPlayers();
  await channel.addPlayer('Mo', { moderator: true }).command('america end');
  await ann.command('america start');
  await ann.command('america begin');
  const before = session(channel);

  for (const answer of [await tap(ann, panel), await bob.click(table, 'Play')]) {
    expect(answer).toMatchObject({
      ephemeral: true,
      text: expect.stringContaining('That game is over'),
    });
  }
  expect(session(channel)).toEqual(before);
});

test("nobody plays from a seat they do not have, or with an id that isn't ours", async () => {
  const { bob, panel, table, session, channel } = await twoPlayers();
  const eve = channel.addPlayer('Eve');
  const before = session(channel);
  const annsButton = panel.buttons[0].custom_id;

  const answers = [
    [await eve.click(table, 'Play'), 'you can join and catch up'],
    [await eve.clickRaw(table, annsButton), 'you can join and catch up'],
    [await eve.command('america place', { state: 'TX' }), 'you can join and catch up'],
    [await bob.command('america join'), 'already have a seat'],
    [await bob.clickRaw(table, annsButton), 'is for Ann'],
    [
      await bob.clickRaw(table, `1:press:${before.id}:1:0:write:green.:constructor`),
      'not on this map',
    ],
    [await bob.clickRaw(table, `1:press:${before.id}:1:0:fly`), 'not one I know'],
    [await bob.clickRaw(table, '1:constructor'), 'not one I know'],
    [await bob.clickRaw(table, '9:join:x'), 'not one I know'],
  ];
  for (const [answer, words] of answers) {
    expect(answer.ephemeral).toBe(true);
    expect(answer.text).toMatch(words);
  }
  expect(session(channel)).toEqual(before);
  expect((await eve.command('america join')).text).toContain('You are catching up');
});

test('the table names who is still to play, and hides what the others have written', async () => {
  const { discord, ann, bob, panel, table, channel } = await twoPlayers();
  await tap(ann, await tap(ann, panel));
  await discord.until(() => tableIn(channel).text.includes('Still to play: Bob\n'));
  expect(tableIn(channel).files.map(({ bytes }) => bytes)).toEqual(
    table.files.map(({ bytes }) => bytes),
  );
  const peek = await bob.command('america sheet', { player: ann });
  expect(peek.files[0].description).toContain('Nothing written yet');
});

test('with confirm on, the roll waits for Done', async () => {
  const { ann, bob, panel, session, channel } = await twoPlayers({ confirm: true });
  const played = await tap(ann, await tap(ann, panel));
  expect(labels(played)).toEqual(['Done', 'Undo', 'Confirm rolls: on', 'Learn by playing']);
  await type(bob);
  await type(bob);
  await bob.command('america done');
  expect(session(channel).state.roll).toBe(0);
  expect(rollOf(await ann.click(played, 'Done'))).toBe('Round 1 of 8, roll 2');
});

test('the table follows through the channel once its token has expired, and a stale panel refreshes', async () => {
  const { discord, ann, bob, panel, channel } = await twoPlayers({ pace: 'untimed' });
  const waiting = await tap(ann, await tap(ann, panel));
  await discord.idle();
  await discord.advance(16 * 60_000);
  await type(bob);
  await type(bob);
  await discord.until(() => rollOf(tableIn(channel)) === 'Round 1 of 8, roll 2');
  expect(rollOf(discord.latest(waiting))).toBe('Round 1 of 8, roll 1');
  expect(rollOf(await ann.click(waiting, 'Refresh'))).toBe('Round 1 of 8, roll 2');
});

test('/america table reposts the table and removes the old one', async () => {
  const { discord, ann, table, channel } = await twoPlayers();
  const reposted = await ann.command('america table');
  await discord.until(() => discord.latest(table).deleted);
  expect(channel.messages().map(({ id }) => id)).toEqual([reposted.id]);
  expect(reposted.files).toHaveLength(1);
});

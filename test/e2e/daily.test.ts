import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/engine/time.js';
import { standIn } from '../bin/operator.js';
import { beginAmerica, hasDieToPlay, rollOf, tap, type } from '../support/america.js';
import { openBot, spawnLiveBot, tempFolder } from '../support/bot.js';

/** The bot's clock stands at this time before a midnight. */
async function before(midnight: number) {
  const bot = await openBot();
  const { discord } = bot;
  await discord.advance(2 * DAY - (discord.standIn.world.clock.now() % DAY) - midnight);
  const channel = discord.addChannel();
  const gamesOf = (player) =>
    bot.read(({ people, games }) => people.dataOf(player.id).map(({ id }) => games.byId(id)));
  return { ...bot, channel, gamesOf, ann: channel.addPlayer('Ann'), bob: channel.addPlayer('Bob') };
}

async function finish(player) {
  let panel = await player.command('america daily');
  while (hasDieToPlay(panel)) panel = await tap(player, panel);
  return panel;
}

test('everyone gets the same dice, in private, and another bot gets others', async () => {
  const { discord, channel, ann, gamesOf, session, read } = await before(HOUR);
  const far = discord.addChannel({ kind: 'dm' }).addPlayer('Far');
  expect((await ann.command('america daily')).ephemeral).toBe(true);
  await type(ann);
  await far.command('america daily');
  expect(gamesOf(ann)[0].state.rolls).toEqual(gamesOf(far)[0].state.rolls);
  expect([session(channel), channel.messages()]).toEqual([undefined, []]);
  expect(read(({ tableMessages }) => tableMessages.behind())).toEqual([]);

  const other = await before(HOUR);
  await other.ann.command('america daily');
  expect(other.gamesOf(other.ann)[0].state.rolls).not.toEqual(gamesOf(ann)[0].state.rolls);
});

test("placing commands go to the channel's game for those who sit in it, and else to the daily", async () => {
  const bot = await before(HOUR);
  const { channel, ann, bob, gamesOf } = bot;
  for (const player of [ann, bob]) await player.command('america daily');
  await beginAmerica(bot, channel, [ann]);
  for (const player of [ann, bob]) await type(player);
  expect(gamesOf(ann).map(({ logLength }) => logLength)).toEqual([0, 1]);
  expect(gamesOf(bob).map(({ logLength }) => logLength)).toEqual([1]);
});

test('there is one attempt across servers, and erasing your data gives no second', async () => {
  const { discord, ann, bob } = await before(HOUR);
  const panel = await tap(ann, await ann.command('america daily'));
  const away = discord.addChannel({ guild: discord.addGuild() }).addPlayer(ann);
  expect(
    (await bob.clickRaw(await bob.command('help'), panel.buttons[0].custom_id)).text,
  ).toContain('no record');
  expect((await away.command('america daily')).text).toBe(panel.text);

  await away.click(await away.command('dicebag forget-me'), 'Erase my data');
  expect((await ann.command('america daily')).text).toContain("You have had today's attempt");
  await discord.advance(HOUR);
  expect(rollOf(await ann.command('america daily'))).toBe('Round 1 of 8, roll 1');
});

test('a result is shared as squares, and a sheet shown only to those who have finished', async () => {
  const { discord, ann, bob } = await before(HOUR);
  const result = await finish(ann);
  const crosses = Number(/\*\*(\d+) crosses/.exec(result.text)[1]);
  const shared = await ann.click(result, /^Share/);
  expect(shared).toMatchObject({ ephemeral: false, files: [] });
  expect(shared.text.match(/❌/g)).toHaveLength(crosses);
  expect(shared.text.match(/[🟧🟦🟩🟨🟥🟪]/gu)).toHaveLength(50 - crosses);

  expect(rollOf(await bob.click(shared, 'Play the daily'))).toBe('Round 1 of 8, roll 1');
  expect(await bob.command('america sheet', { player: ann })).toMatchObject({
    files: [],
    text: expect.stringContaining('hidden until you have finished'),
  });
  await finish(bob);
  expect((await bob.command('america sheet', { player: ann })).files).toHaveLength(1);

  const elsewhere = discord.addChannel({ guild: discord.addGuild() });
  elsewhere.addPlayer(ann);
  expect((await elsewhere.addPlayer(bob).command('america sheet', { player: ann })).files).toEqual(
    [],
  );
});

test('across midnight, someone playing goes on; an idle sheet is crossed out; the dice are new', async () => {
  const { discord, ann, bob, gamesOf } = await before(20 * MINUTE);
  const idle = await tap(bob, await bob.command('america daily'));
  await discord.advance(19 * MINUTE);
  await tap(ann, await ann.command('america daily'));
  await discord.advance(2 * MINUTE);

  await discord.until(() => gamesOf(bob)[0].status === 'finished');
  expect((await bob.click(idle, () => true)).text).toContain('it counts as **49 crosses**');
  expect((await finish(ann)).text).toContain('You finished');
  await ann.command('america daily');
  const [yesterday, today] = gamesOf(ann);
  expect(today.day).toBe(yesterday.day + 1);
  expect(today.state.rolls).not.toEqual(yesterday.state.rolls);
});

test('a daily, and its dice, outlive a restart', async () => {
  const discord = await standIn();
  const folder = tempFolder();
  const first = await spawnLiveBot(discord, folder);
  const channel = discord.addChannel();
  const [ann, bob] = [channel.addPlayer('Ann'), channel.addPlayer('Bob')];
  const panel = await tap(ann, await ann.command('america daily'));
  await first.kill('SIGKILL');

  const second = await spawnLiveBot(discord, folder);
  expect((await ann.command('america daily')).text).toBe(panel.text);
  await bob.command('america daily');
  const [anns, bobs] = second.read(({ people, games }) =>
    [ann, bob].map(({ id }) => games.byId(people.dataOf(id)[0].id)),
  );
  // This runs on the real clock, which may just have passed midnight.
  expect(anns.seed === bobs.seed).toBe(anns.day === bobs.day);
});

test('with no game in the channel, table shows the daily, and leave and end keep it', async () => {
  const { discord } = await openBot();
  const ann = discord.addChannel().addPlayer('Ann');
  expect((await ann.command('america table')).text).toContain('no game here');
  await ann.command('america daily');
  for (const command of ['america leave', 'america end'])
    expect((await ann.command(command)).text).toContain('come back with `/america daily`');
  expect(await ann.command('america table')).toMatchObject({
    ephemeral: true,
    text: expect.stringContaining('Round 1 of 8'),
  });
});

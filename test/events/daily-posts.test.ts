import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.js';
import { DAY, HOUR } from '../../src/engine/time.js';
import { orderDailyPosts } from '../../src/events/daily-posts.js';
import { Store } from '../../src/store/store.js';
import { beginAmerica } from '../support/america.js';
import { openBot } from '../support/bot.js';
import { finishDaily, skipTo } from '../support/table.js';

async function server(settings = {}, options = {}) {
  const bot = await openBot(options);
  const channel = bot.discord.addChannel();
  const [ann, bob] = ['Ann', 'Bob'].map((name) => channel.addPlayer(name));
  const mo = channel.addPlayer('Mo', { moderator: true });
  const set = (more) => mo.command('dicebag settings', more);
  await set(settings);
  return { bot, discord: bot.discord, channel, ann, bob, set };
}

test("the post fills in with who has played, and the next has the podium, the streak and the expert's score", async () => {
  const { bot, discord, channel, ann, bob, set } = await server();
  await discord.advance(DAY);
  expect(channel.messages()).toEqual([]);
  await set({ 'daily-channel': channel, 'daily-hour': 8 });
  await discord.idle();
  const [first] = channel.messages();
  expect((await bob.click(first, 'Play Roll In One')).ephemeral).toBe(true);
  const result = await finishDaily(bot, ann, 'golf');
  await discord.idle();
  expect(discord.latest(first).text).toMatch(/\*\*Roll In One\*\* \(1\): Ann$/);
  expect(discord.latest(first).files).toEqual([]);

  expect((await ann.click(result, /^Share/)).text).toMatch(
    /#379.*finished with.*⛳.*1st of 1 so far\n🔥 1 day running\n🤖 .* the expert/s,
  );
  expect((await ann.command('daily')).text).toMatch(
    /America\*\* · not played yet\n.*✅.*1 day running/,
  );
  await discord.advance(20 * HOUR);

  const second = channel.messages().at(-1);
  expect(second.text).toContain('played 1 day running');
  expect(second.files[0].description).toMatch(/Roll In One; 1st Ann, .*; Expert: /);
});

test('a wrong zone, channel or permission is named when it is set, and nothing changes', async () => {
  const { discord, channel, ann, set } = await server();
  const before = (await set({})).text;
  const mute = discord.addChannel({ permissions: ['ViewChannel', 'AttachFiles'] });
  await discord.idle();

  expect((await set({ timezone: 'Mordor', pace: 'slow' })).text).toContain('“Mordor”');
  expect((await set({ 'daily-channel': mute, timezone: 'Paris' })).text).toContain(
    `<#${mute.id}>, I need the permission **Send Messages**`,
  );
  expect((await set({ 'daily-hour': 7 })).text).toContain('`daily-channel`');
  expect((await ann.command('dicebag settings', { 'daily-channel': channel })).text).toContain(
    'Manage Server',
  );
  expect((await set({})).text.replace(/\d+:\d+/, '')).toBe(before.replace(/\d+:\d+/, ''));
  expect((await ann.autocomplete('dicebag me', 'timezone', 'seatt'))[0].value).toBe(
    'America/Los_Angeles',
  );

  await set({ 'daily-channel': channel });
  await discord.idle();
  await set({ 'daily-post': false });
  await discord.advance(DAY);
  expect(channel.messages()).toHaveLength(1);
});

test('changing zones gives no second attempt, and costs no streak', async () => {
  const { bot, discord, ann, set } = await server({ timezone: 'Pacific/Pago_Pago' });
  const attempts = () =>
    bot.read(({ people }) => people.dataOf(ann.id)).map(({ dailyOf }) => dailyOf);
  await finishDaily(bot, ann, 'golf');
  await discord.advance(DAY);
  await set({ timezone: 'Pacific/Kiritimati' });
  await finishDaily(bot, ann, 'golf');
  expect((await ann.command('daily')).text).toContain('2 days running');

  await discord.advance(DAY);
  await set({ timezone: 'Pacific/Pago_Pago' });
  expect((await ann.command('golf daily')).text).toContain('You finished');
  expect(attempts()).toEqual(['2027-01-13', '2027-01-15']);
});

test('in a DM the day turns by the zone of the person, with the same seed for a date', async () => {
  const { bot, discord, ann, bob } = await server();
  const alone = discord.addChannel({ kind: 'dm' }).addPlayer(bob);
  await alone.command('dicebag me', { timezone: 'Auckland' });
  await alone.command('golf daily');
  await discord.advance(13 * HOUR);
  await ann.command('golf daily');

  const [anns, bobs] = bot.read(({ people, games }) =>
    [ann, bob].map(({ id }) => games.byId(people.dataOf(id)[0].id)),
  );
  expect([anns.day, anns.seed]).toEqual([bobs.day, bobs.seed]);
});

test("a month goes by the server's zone, stays readable, and has its champions announced", async () => {
  const { bot, discord, channel, ann, set } = await server({ timezone: 'America/Los_Angeles' });
  await discord.advance(Date.UTC(2027, 1, 1, 3) - discord.standIn.world.clock.now());
  const table = discord.addChannel();
  const [, cy] = await beginAmerica(bot, table, [ann, 'Cy']);
  await skipTo(bot, table, ({ state }) => state.roll === 12);
  await cy.command('america leave');
  await skipTo(bot, table);
  await set({ 'daily-channel': channel });
  await discord.advance(15 * HOUR);

  expect(
    channel
      .messages()
      .map(({ text }) => text)
      .join(),
  ).toContain('Champions: January 2027\n🥇 Rolling America: **Ann**, with 1 win');
  expect((await ann.command('leaderboard', { period: 'last-month' })).text).toMatch(
    /January 2027.*🥇 \*\*Ann/s,
  );
  expect((await ann.command('leaderboard', { period: 'month' })).text).not.toContain('🥇');
  expect((await ann.command('stats')).files[0].description).toContain('titles won 1');

  await discord.advance(62 * DAY);
  const last = await ann.click(await ann.command('leaderboard'), 'Last month');
  expect(last.text).toContain('March 2027');
  expect((await ann.select(last, 'January 2027')).text).toContain('🥇 **Ann');
});

test('servers whose hour comes together are ordered one at a call, each once', () => {
  const store = new Store(':memory:');
  const now = 20_000 * DAY + 9 * HOUR;
  const due = { locale: 'en-US', hour: 9, postedDay: null, dueAt: now };
  for (const id of ['1', '2', '3'])
    store.dailyChannels.save({ ...due, guildId: id, channelId: id });

  const ordered = range(4).map(() => {
    orderDailyPosts(store, now);
    return store.posts.due(now, true, 10).length;
  });
  store.close();

  expect(ordered).toEqual([1, 2, 3, 3]);
});

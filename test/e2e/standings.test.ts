import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startBot } from '../../src/app/bot.js';
import { createLog } from '../../src/app/log.js';
import { range } from '../../src/engine/lists.js';
import { script } from '../standings/season.js';
import { tableIn } from '../support/america.js';
import { openBot, storeAt, tempFolder } from '../support/bot.js';
import { openDiscord } from '../support/discord.js';
import { beginGolf } from '../support/golf.js';
import { skipTo } from '../support/table.js';

const NO_PINGS = { everyone: false, roles: [], users: [] };

test("a board is paged with buttons, always shows its caller's rank, and pings nobody", async () => {
  // The clock stands still, or the week could turn between these games and its board.
  const at = Date.now();
  const bot = await openBot({ now: () => at });
  const channel = bot.discord.addChannel();
  const [ann, bob] = [channel.addPlayer('Ann'), channel.addPlayer('Bob')];
  const { guildId } = bot.discord.standIn.world.state.channels[channel.id];
  bot.read((store) => {
    for (const n of range(24))
      script(store, { [`p${n}`]: { score: n, name: `<@${bob.id}> @everyone` } }, { guildId, at });
    script(store, { [ann.id]: { score: 30, name: 'Ann' } }, { guildId, at });
  });

  const first = await ann.command('leaderboard');
  expect(first.text).toContain('page 1 of 5');
  expect(first.text).toContain(
    '**25th** **Ann** · 0 wins in 1 game\n-# mean 30.0 · best 30 crosses',
  );
  expect(first.pinged).toEqual(NO_PINGS);
  const second = await ann.click(first, 'Next');
  expect(second.id).toBe(first.id);
  expect(second.text).toMatch(/page 2 of 5\n\*\*6th\*\*.*Ann's rank: 25 of 25/s);

  const copy = await bob.click(second, 'Next');
  expect(copy.ephemeral).toBe(true);
  expect(copy.text).toMatch(/page 3 of 5.*Bob is not on this board/s);
  expect((await ann.click(second, 'Rating')).text).toContain('Nobody has been rated');
  const daily = await ann.click(second, 'Daily');
  expect(daily.text).toContain('Daily · Today');
  expect((await ann.click(daily, 'Best score')).text).toContain('Best score · All time');
  const golf = await ann.select(daily, 'Roll In One');
  expect((await ann.click(golf, 'Daily')).text).toMatch(/Roll In One.*Daily · Today/s);
  const asked = await ann.command('leaderboard', { board: 'mean', period: 'week', map: 'usa' });
  expect(asked.text).toMatch(/Mean score · This week.*\*\*Ann\*\* · mean 30.0 in 1 game/s);
});

test('a result shows the rating changes, which reach the board and the card', async () => {
  const bot = await openBot();
  const channel = bot.discord.addChannel();
  const [ann, bob] = await beginGolf(bot, channel, 2);
  const newcomer = await ann.command('stats');
  expect(newcomer.files[0].description).toContain('Roll In One: no games yet');

  const table = () => channel.messages().find(({ text }) => text.includes('🏁'));
  await skipTo(bot, channel, ({ state }) => state.scorecard.length === 1);
  await ann.command('golf leave');
  const result = await bot.discord.until(table);
  expect(result.text).toMatch(/Bob .* rating 1138\? \(\+138\)\n.*Ann .* rating 927\? \(−73\)/);

  const board = await ann.command('leaderboard', { board: 'rating' });
  expect(board.text).toContain('🥇 **Bob** · 1138 (provisional) · 1 game');
  const card = await ann.command('stats', { player: bob });
  expect(card.text).toContain('Roll In One against Ann: 1 ahead, 0 level, 0 behind.');
  expect(card.files[0].description).toMatch(
    /Stats of Bob.*games 1; wins 1.*holes-in-one 0.*1000 to 1138/,
  );
  expect(card.pinged).toEqual(NO_PINGS);
  expect(tableIn(channel).id).toBe(card.id);

  const data = JSON.parse((await ann.command('dicebag my-data')).files[0].bytes.toString());
  expect(data.standings.map(({ rating }) => Math.round(rating))).toEqual([927, 927, 927]);
});

test('the first start after an upgrade counts the games that were already stored', async () => {
  const discord = await openDiscord();
  const databasePath = join(tempFolder(), 'dicebag.db');
  copyFileSync(new URL('../fixtures/version-1.db', import.meta.url), databasePath);
  const settings = { token: discord.token, apiUrl: discord.apiUrl, databasePath };
  const bot = await startBot(settings, createLog('silent', { write() {} }));
  await bot.stop();
  await discord.close();
  expect(storeAt(databasePath).read(({ people }) => people.standingsOf('ann'))).toContainEqual(
    expect.objectContaining({ game: 'america', period: 'all', games: 2, wins: 1, ratedGames: 1 }),
  );
});

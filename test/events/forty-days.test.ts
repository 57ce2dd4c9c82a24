import { copyFileSync, rmSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../src/engine/time.js';
import { openBot } from '../support/bot.js';
import { openDiscord } from '../support/discord.js';
import { finishDaily } from '../support/table.js';

const ZONES = { 'America/Los_Angeles': 2, 'Asia/Kolkata': 9, 'Pacific/Auckland': 23 };
const [START, OUTAGE] = [Date.UTC(2027, 2, 2), Date.UTC(2027, 2, 20, 6)];
const OUTAGE_HOURS = 30;
const dateIn = (timeZone, time) =>
  new Date(time).toLocaleDateString('en-GB', { timeZone, dateStyle: 'long' });
const hourIn = (timeZone, time) =>
  Number(new Date(time).toLocaleString('en-GB', { timeZone, hour: 'numeric' }));

test('over forty days with kills and an outage, each post is made once, on its day, and streaks are right', {
  timeout: 900_000,
}, async () => {
  const discord = await openDiscord();
  const { clock } = discord.standIn.world;
  clock.advance(START - clock.now());
  const bot = await openBot({ discord, wallTime: () => clock.now(), warnings: 'expected' });
  const servers = [];
  for (const [zone, hour] of Object.entries(ZONES)) {
    const channel = discord.addChannel({ guild: discord.addGuild(zone) });
    const player = channel.addPlayer('Ann', { moderator: true });
    await discord.idle();
    await player.command('dicebag settings', {
      timezone: zone,
      'daily-channel': channel,
      'daily-hour': hour,
    });
    servers.push({
      zone,
      hour,
      channel,
      player,
      owed: new Set(),
      seen: new Set(),
      played: new Set(),
    });
  }

  // A kill leaves the file as it was when Discord took the post, with nothing known of the answer.
  const snapshot = `${bot.databasePath}.killed`;
  let [posts, kills, isKilled] = [0, 0, false];
  discord.standIn.rest.intercept(({ method, route }) => {
    if (method !== 'POST' || !route.endsWith('/messages') || isKilled || ++posts % 9 > 0) return;
    const database = new Sqlite(bot.databasePath);
    database.prepare('VACUUM INTO ?').run(snapshot);
    database.close();
    isKilled = true;
  });
  const recover = () => {
    copyFileSync(snapshot, bot.databasePath);
    rmSync(snapshot);
    isKilled = false;
    kills++;
  };

  while (clock.now() < START + 40 * DAY) {
    await discord.idle();
    while (isKilled) await bot.restart(recover);
    for (const server of servers) {
      const [date, hour] = [dateIn(server.zone, clock.now()), hourIn(server.zone, clock.now())];
      server.seen.add(date);
      if (hour >= server.hour) server.owed.add(date);
      // Evenings on either side of UTC midnight in California, and one day off.
      if (
        hour < (server.seen.size % 2 ? 15 : 20) ||
        server.played.has(date) ||
        server.seen.size === 6
      )
        continue;
      await finishDaily(bot, server.player, 'golf');
      server.played.add(date);
    }
    await discord.idle();
    while (isKilled) await bot.restart(recover);
    if (clock.now() >= OUTAGE && clock.now() < OUTAGE + HOUR)
      await bot.restart(() => clock.advance(OUTAGE_HOURS * HOUR));
    else await discord.advance(HOUR);
  }
  await discord.idle();
  while (isKilled) await bot.restart(recover);

  expect(kills).toBeGreaterThan(8);
  for (const { zone, hour, channel, player, owed, seen, played } of servers) {
    if (hourIn(zone, clock.now()) >= hour) owed.add(dateIn(zone, clock.now()));
    const daily = channel.messages().filter(({ text }) => text.includes('Daily #'));
    expect(daily.map(({ text }) => /· (.*)/.exec(text)[1])).toEqual([...owed]);
    expect(daily.map(({ createdAt }) => dateIn(zone, createdAt))).toEqual([...owed]);
    expect(
      channel.messages().filter(({ text }) => text.includes('Champions: March 2027')),
    ).toHaveLength(1);

    // A date that the outage took whole is never seen, and so breaks nothing.
    const dates = [...seen].filter(
      (date) => played.has(date) || date !== dateIn(zone, clock.now()),
    );
    const streak = dates.length - 1 - dates.findLastIndex((date) => !played.has(date));
    expect((await player.command('daily')).text, zone).toContain(`${streak} days running`);
    expect(daily.at(-1).text, zone).toMatch(
      new RegExp(`played (${streak}|${streak - 1}) days running`),
    );
  }
});

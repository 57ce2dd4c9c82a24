// What a package must carry. scripts/check-package.mjs runs these on installed copies too.
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { dicebag, liveOn, printed, standIn } from '../bin/operator.js';
import { beginAmerica, hasDieToPlay, rollOf, tableIn, tap } from '../support/america.js';
import { spawnBot, spawnLiveBot, tempFolder } from '../support/bot.js';

test('the program plays a whole game in an empty folder, with pictures', async () => {
  const [discord, folder] = [await standIn(), tempFolder()];
  const bot = await spawnLiveBot(discord, folder);
  const channel = discord.addChannel();
  const [ann] = await beginAmerica(bot, channel, ['Ann']);
  const table = await discord.until(() => rollOf(tableIn(channel)) && tableIn(channel));

  let panel = await ann.click(table, 'Play');
  while (hasDieToPlay(panel)) panel = await tap(ann, panel);
  await discord.until(() => tableIn(channel).text.includes('🏁'));

  expect(PNG.sync.read(tableIn(channel).files[0].bytes).width).toBeGreaterThan(400);
  expect((await ann.command('leaderboard')).text).toContain('Ann');
  const doctor = await dicebag(folder, ['doctor'], liveOn(discord));
  expect(doctor.stdout).toContain(`${process.env.EXPECT_CANVAS ?? 'canvas'} drew`);
  expect(doctor.code).toBe(0);
  expect(await bot.kill('SIGTERM')).toBe(0);
});

test('the program serves its page, and every file that the page leads to', async () => {
  const playground = spawnBot(tempFolder(), { PORT: '0' });
  const urls = new Set([await printed(playground, /(http:\/\/127\.0\.0\.1\S+)/)]);
  const links = /(?:(?:src|href)=|from |url\()["']?([\w./-]+\.(?:js|css|svg|ttf))\b/g;

  for (const url of urls) {
    const response = await fetch(url);
    expect(response.status, url).toBe(200);
    for (const [, link] of (await response.text()).matchAll(links))
      urls.add(new URL(link, url).href);
  }
  expect([...urls]).toContainEqual(expect.stringMatching(/\.js$/));
});

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DAY } from '../../src/engine/time.js';
import { COURSES } from '../../src/games/golf/courses/courses.js';
import { labels } from '../support/america.js';
import { openBot } from '../support/bot.js';
import { beginGolf } from '../support/golf.js';
import { finishDaily, resultIn, skipTo } from '../support/table.js';
import { openTournament } from '../support/tournament.js';

async function afterAGame() {
  const bot = await openBot();
  const channel = bot.discord.addChannel();
  const [ann, bob] = await beginGolf(bot, channel, 2, { holes: 2 });
  const holes = new Map();
  await skipTo(
    bot,
    channel,
    ({ state }) => void (state.hole.green && holes.set(state.holeNumber, state.hole)),
  );
  await bot.restart();
  return { bot, channel, ann, bob, holes: [...holes.values()] };
}

test("a hole is saved with its designer's name, once", async () => {
  const { channel, ann, bob } = await afterAGame();
  const saved = await ann.click(resultIn(channel), 'Save this hole');

  expect(saved.text).toMatch(/Saved hole 1.*1 hole.*designed by Bob/s);
  expect(saved.files).toHaveLength(1);
  expect((await bob.click(resultIn(channel), 'Save this hole')).text).toContain('saved already');
});

test('a saved course is played on the same holes, has a record, and outlives its removal in a game', async () => {
  const { bot, channel, ann, bob, holes } = await afterAGame();
  await ann.command('course save', { name: '**Links**' });
  expect((await ann.autocomplete('golf start', 'course')).map(({ name }) => name)).toEqual([
    'The players, in turn',
    'Random',
    'Lakeside',
    'Pinewood',
    'The Dunes',
    '**Links**',
  ]);
  const play = async (options = {}) => {
    await bob.command('golf start', { course: '**Links**', ...options });
    await bob.command('golf begin');
  };
  await play({ holes: 1 });
  await skipTo(bot, channel);
  expect((await ann.command('course show', { course: '**Links**' })).text).toContain(
    'no course record',
  );
  await play();
  await skipTo(bot, channel);
  expect((await ann.command('course list')).text).toMatch(
    /\\\*\\\*Links.*\n-# 🏆 Course record: .*, by Bob/,
  );

  await play();
  expect((await bob.command('course remove', { course: '**Links**' })).text).toContain(
    'Only whoever saved it',
  );
  const mo = channel.addPlayer('Mo', { moderator: true });
  await mo.click(await mo.command('course remove', { course: '**Links**' }), 'Remove it');
  expect(bot.session(channel).state.hole).toEqual(holes[0]);
  await skipTo(bot, channel, ({ state }) => state.holeNumber === 2);
  expect(bot.session(channel).state.hole).toEqual(holes[1]);
  expect((await ann.command('course list')).text).not.toContain('Links');
});

test('our courses have nine holes, and a tournament can use one', async () => {
  const { bot, discord, channel, organizer } = await openTournament(2, {
    game: 'golf',
    course: 'pinewood',
  });
  const shown = await organizer.select(await organizer.command('course list'), 'Pinewood');
  expect((await organizer.click(shown, 'Next')).files[0].description).toContain('Hole 2 of 9');
  await organizer.command('tournament begin');
  await discord.idle();

  expect(bot.session(channel.threads()[0]).state).toMatchObject({
    holes: 9,
    hole: COURSES[1].holes[0],
  });
});

test("the daily's holes cannot be saved", async () => {
  const bot = await openBot();
  const ann = bot.discord.addChannel().addPlayer('Ann');

  expect(labels(await finishDaily(bot, ann, 'golf'))).not.toContain('Save this hole');
  expect((await ann.command('course save', { name: 'Spoiler' })).text).toContain('Finish a game');
});

test("my-data, forget-me and a server's erasure cover courses", async () => {
  const { bot, ann, bob } = await afterAGame();
  await bob.command('course save', { name: 'Zanzibar' });
  const data = JSON.parse(`${(await bob.command('dicebag my-data')).files[0].bytes}`);
  expect([data.mapsAndCourses[0].name, data.holesDesigned]).toMatchObject([
    'Zanzibar',
    [{ hole: 2, name: 'Bob' }],
  ]);

  await bob.click(await bob.command('dicebag forget-me'), 'Erase my data');
  expect(
    (await ann.click(await ann.command('course show', { course: 'Zanzibar' }), 'Next')).text,
  ).not.toContain('designed');
  expect(readFileSync(bot.databasePath).includes(bob.id)).toBe(false);

  bot.discord.removeBot();
  await bot.discord.advance(31 * DAY);
  await bot.restart();
  expect(readFileSync(bot.databasePath).includes('Zanzibar')).toBe(false);
});

test('whoever saved a hole can give it a name', async () => {
  const bot = await openBot();
  const channel = bot.discord.addChannel();
  const [ann] = await beginGolf(bot, channel, 1, { holes: 1 });
  await skipTo(bot, channel);
  await bot.restart();
  await ann.click(resultIn(channel), 'Save this hole');
  await ann.command('course save', { name: 'The Pond' });

  const names = (await ann.autocomplete('golf start', 'course')).map(({ name }) => name);
  expect(names.slice(5)).toEqual(['The Pond']);
});

import Sqlite from 'better-sqlite3';
import { GifReader } from 'omggif';
import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.js';
import { DAY, MINUTE } from '../../src/engine/time.js';
import { beginAmerica, labels } from '../support/america.js';
import { openBot } from '../support/bot.js';
import { beginGolf } from '../support/golf.js';
import { finishDaily, resultIn, skipTo } from '../support/table.js';

async function finished(kind: 'america' | 'golf', bot?, options = {}) {
  bot ??= await openBot();
  const channel = bot.discord.addChannel();
  const [ann, bob] =
    kind === 'golf'
      ? await beginGolf(bot, channel, 2, { holes: 2, course: 'random', ...options })
      : await beginAmerica(bot, channel, ['Ann', 'Bob'], options);
  await skipTo(bot, channel);
  await bot.restart();
  return { bot, channel, ann, bob };
}

const gifIn = ({ files: [file] }) => ({ bytes: file.bytes.length, gif: new GifReader(file.bytes) });

test('the history pages through the games of this server that the asker can see', async () => {
  const { bot, channel, ann } = await finished('america');
  for (const _game of range(4)) {
    await bot.discord.advance(MINUTE);
    await ann.command('golf start', { holes: 1, course: 'random' });
    await ann.command('golf begin');
    await skipTo(bot, channel);
  }
  const secret = await finished('golf', bot);
  const open = await ann.command('history');
  expect(labels(await ann.click(open, 'Older'))).toEqual([
    'Replay 5',
    'Review 5',
    'Replay 6',
    'Review 6',
    'Newer',
  ]);
  expect(labels(open).slice(0, 3)).toEqual(['Replay 1', 'Replay 2', 'Review 2']);

  secret.channel.hideFrom(ann);
  await bot.discord.idle();
  const older = await ann.click(await ann.command('history'), 'Older');
  expect([older.ephemeral, labels(older)]).toEqual([true, ['Replay 5', 'Review 5', 'Newer']]);
  expect(older.text).toMatch(/Rolling America.*\n-# (Ann|Bob) \(\d+ crosses\)/);
  expect((await ann.clickRaw(older, open.buttons[0].custom_id)).text).toContain(
    'no such finished game',
  );
  expect((await ann.command('history', { player: secret.bob })).text).toContain('no finished game');
  expect(await ann.autocomplete('replay', 'match')).toHaveLength(5);
  expect((await ann.command('replay', { match: 'nonsense' })).text).toContain(
    'no such finished game',
  );

  const stranger = bot.discord
    .addChannel({ guild: bot.discord.standIn.world.addGuild() })
    .addPlayer('Sam');
  await bot.discord.idle();
  const [{ value: match }] = await ann.autocomplete('replay', 'match');
  expect((await stranger.command('replay', { match })).text).toContain('no such finished game');
});

test("another's daily stays hidden, and unshared, while it can still be played", async () => {
  const bot = await openBot();
  const channel = bot.discord.addChannel();
  const [ann, bob, cy] = ['Ann', 'Bob', 'Cy'].map((name) => channel.addPlayer(name));
  const replay = await ann.click(await finishDaily(bot, ann), 'Replay');
  expect((await ann.click(replay, 'Share')).text).toContain('cannot be shared yet');
  const [{ value: match }] = await ann.autocomplete('replay', 'match');

  for (const _beforeAndWhilePlaying of range(2)) {
    expect((await bob.command('history')).text).toContain('no finished game');
    expect((await bob.command('replay', { match })).text).toContain('stays hidden');
    await bob.command('america daily');
  }
  await finishDaily(bot, bob);
  expect((await bob.command('replay', { match })).text).toContain('**Ann**');
  await bot.discord.advance(2 * DAY);
  expect((await cy.command('history', { player: ann })).text).toMatch(/1\..*\n-# Ann/);
});

test('an America game is replayed roll by roll from any seat, and shared as a GIF', async () => {
  const { channel, ann, bob } = await finished('america');
  const first = await bob.click(resultIn(channel), 'Replay');
  expect([first.ephemeral, first.text]).toEqual([
    true,
    expect.stringMatching(/1 of 25\n\*\*Bob\*\*: .* in /),
  ]);
  const second = await bob.click(first, 'Next');
  const anns = await bob.select(second, 'Ann');
  expect([anns.id, anns.text]).toEqual([first.id, expect.stringMatching(/2 of 25\n\*\*Ann\*\*/)]);
  const last = await bob.select(anns, 'The result');
  const score = /Ann · (\d+ crosses)/.exec(resultIn(channel).text)[1];
  expect(last.text).toContain(score);

  const shared = await bob.click(last, 'Share');
  const { bytes, gif } = gifIn(shared);
  expect([shared.ephemeral, gif.numFrames(), bytes < 1e6]).toEqual([false, 25, true]);
  expect(shared.text).toMatch(/Ann.*Shared by Bob/s);
  expect((await bob.click(last, 'Share')).text).toContain('half a minute');
  expect((await ann.command('replay')).text).toContain('**Ann**');
});

test('a golf game is replayed shot by shot, and its result offers the shot of the game', async () => {
  const { bot, channel, ann, bob } = await finished('golf');
  const { state } = bot.read(({ games }) => games.lastFinishedIn(channel.id, 'golf'));
  const shotsOf = (seat) =>
    state.scorecard.reduce((all, { lines }) => all + lines[seat].ball.shots, 0);
  const table = await ann.command('replay');
  expect(table.text).toContain(`Hole 1, shot 1 · 1 of ${shotsOf(0) + shotsOf(1) + 1}`);
  const bobs = await ann.select(table, 'Bob');
  expect(bobs.text).toMatch(new RegExp(`1 of ${shotsOf(1) + 1}\n.*Bob.*\n-# In hand`));

  const hole = await ann.click(await ann.select(bobs, 'Hole 2'), 'Share');
  expect(hole.text).toContain('Hole 2 of 2');
  const best = await bob.click(resultIn(channel), 'Shot of the game');
  expect([best.ephemeral, best.text]).toEqual([false, expect.stringContaining('Shot of the game')]);
  expect(gifIn(best).gif.numFrames()).toBeGreaterThan(1);
  expect(gifIn(hole).gif.numFrames()).toBeGreaterThan(gifIn(best).gif.numFrames());
  expect(gifIn(hole).bytes).toBeLessThan(1e6);
});

test('a golf review shows the costliest moments, and judges a second try', async () => {
  const { channel, ann } = await finished('golf');
  const review = await ann.command('review');
  expect(review.text).toMatch(
    /Your dice .* choices added \d.*\n1\. \*\*\+\d\.\d\*\* · Hole \d, shot \d/s,
  );
  const answer = await ann.click(review, 'Show 1');
  expect(answer.text).toContain('Above all');
  const [played, better] = [/You played:\*\* (.*)/, /Better:\*\* (.*)/].map(
    (line) => line.exec(answer.text)[1],
  );

  const task = await ann.click(await ann.click(answer, 'Summary'), 'Try 1');
  expect(task.text).not.toContain('Better:');
  const same = await ann.select(task, played);
  expect(same.text).toContain('about the same as in the game');
  expect((await ann.select(same, better)).text).toContain('You found it');
  const cy = channel.addPlayer('Cy');
  expect((await cy.click(resultIn(channel), 'Review my game')).text).toContain(
    'for those who played',
  );
});

test('a second try at an America roll is played on the usual buttons, and changes nothing', async () => {
  const { bot, channel, ann } = await finished('america');
  const stored = () => bot.read(({ games }) => games.lastFinishedIn(channel.id, 'america'));
  const before = stored();
  const isPlace = ({ custom_id }) => /:(write|cross|skip):|:draft:[^:]*~/.test(custom_id);
  const task = await ann.click(await ann.command('review'), 'Try 1');
  let panel = task;
  while (panel.buttons.some(isPlace)) panel = await ann.click(panel, isPlace);

  expect([panel.id, panel.text]).toEqual([
    task.id,
    expect.stringMatching(/in the game|You found it/),
  ]);
  expect(labels(await ann.click(panel, 'Try again'))).toEqual(labels(task));
  expect((await ann.click(task, 'Show the answer')).text).toContain('Above all');
  expect(stored()).toEqual(before);
});

test('the stats card charts what choices cost, as the review counts it, until the player is erased', async () => {
  const { bot, ann } = await finished('america');
  const choices = /your choices added (\d+\.\d)/.exec((await ann.command('review')).text)[1];
  const card = await ann.command('stats');
  expect([card.ephemeral, card.files[0].description]).toEqual([
    false,
    expect.stringMatching(new RegExp(`choices cost, game by game:? ${choices}`)),
  ]);

  const [{ id, choiceCost }] = bot.read(({ people }) => people.dataOf(ann.id));
  expect(choiceCost.toFixed(1)).toBe(choices);
  bot.read(({ people }) => people.erase(ann.id));
  const database = new Sqlite(bot.databasePath);
  expect(
    database.prepare('SELECT choice_cost FROM results WHERE game_id = ?').pluck().all(id),
  ).toEqual([null, null]);
  database.close();
});

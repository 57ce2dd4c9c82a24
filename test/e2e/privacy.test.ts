import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { fullPayload } from '../../src/discord/rest/payload.js';
import { beginAmerica, tableIn, type } from '../support/america.js';
import { openBot } from '../support/bot.js';
import { beginGolf } from '../support/golf.js';
import { skipTo } from '../support/table.js';

test('my-data gives a person their own games and moves, and nothing secret', async () => {
  const bot = await openBot();
  const channel = bot.discord.addChannel();
  const [ann, bob] = await beginAmerica(bot, channel, ['Ann', 'Bob']);
  await type(ann);
  await type(bob);
  const answer = await ann.command('dicebag my-data');
  const text = answer.files[0].bytes.toString();
  expect(answer.ephemeral).toBe(true);
  expect(JSON.parse(text)).toMatchObject({
    userId: ann.id,
    games: [{ game: 'america', name: 'Ann', moves: [{ kind: 'write' }] }],
  });
  for (const other of ['Bob', bob.id, bot.session(channel).seed]) expect(text).not.toContain(other);
});

test("forget-me erases a person after a confirmation, and leaves others' results and games whole", async () => {
  const bot = await openBot();
  const [played, playing, alone] = ['text', 'text', 'dm'].map((kind) =>
    bot.discord.addChannel({ kind }),
  );
  const [ann, bob] = await beginGolf(bot, played, 2);
  await skipTo(bot, played, ({ state }) => state.scorecard.length === 1);
  await ann.command('golf leave');
  await playing.addPlayer(ann, { nickname: 'Annabelle' }).command('america start');
  await playing.addPlayer(bob).command('america join');
  await playing.addPlayer(bob, { moderator: true }).command('america begin');
  await alone.addPlayer(ann).command('golf start');

  const question = await ann.command('dicebag forget-me');
  expect((await ann.command('leaderboard', { game: 'golf' })).text).toContain('Ann');
  expect((await ann.click(question, 'Erase my data')).buttons).toEqual([]);

  const board = await bob.command('leaderboard', { game: 'golf' });
  expect(board.text).toContain('**Bob** · 1 win in 1 game');
  expect(board.text).not.toContain('Ann');
  expect((await ann.command('dicebag my-data')).text).toContain('holds nothing');
  await bot.discord.until(() => tableIn(playing).text.includes('Still to play: Bob\n'));

  const folder = dirname(bot.databasePath);
  const file = readdirSync(folder)
    .map((name) => readFileSync(join(folder, name), 'latin1'))
    .join();
  expect([bob.id, ann.id, 'Annabelle', alone.id].map((trace) => file.includes(trace))).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test("a server's defaults take Manage Server, and apply to that server alone", async () => {
  const { discord } = await openBot();
  const channel = discord.addChannel();
  const [ann, mo] = [channel.addPlayer('Ann'), channel.addPlayer('Mo', { moderator: true })];
  expect((await ann.command('dicebag settings', { pace: 'slow' })).text).toContain(
    'takes Manage Server',
  );
  expect((await ann.command('dicebag settings')).text).toContain('Live');
  expect((await mo.command('dicebag settings', { pace: 'slow', map: 'usa' })).text).toContain(
    'Slow',
  );

  expect((await ann.command('golf start')).text).toContain('Slow');
  expect(
    (await discord.addChannel().addPlayer(ann).command('golf start', { pace: 'untimed' })).text,
  ).toContain('Untimed');
  expect(
    (await discord.addChannel({ guild: discord.addGuild() }).addPlayer(ann).command('golf start'))
      .text,
  ).toContain('Live');
});

test('a file too large for Discord is compressed', async () => {
  const text = '{"move":1}'.repeat(1_100_000);
  const { files } = await fullPayload({ text: '', file: { name: 'data.json', text } });
  expect(files[0].name).toBe('data.json.gz');
  expect(gunzipSync(files[0].data).toString() === text).toBe(true);
});

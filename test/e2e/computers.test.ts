import { expect, onTestFinished, test, vi } from 'vitest';
import { range } from '../../src/engine/lists.js';
import { replay } from '../../src/engine/log.js';
import { americaEngine } from '../../src/games/america/engine.js';
import { MOST_COMPUTERS } from '../../src/sessions/lobby.js';
import { standIn } from '../bin/operator.js';
import { beginAmerica, hasDieToPlay, labels, rollOf, tableIn, tap } from '../support/america.js';
import { openBot, spawnLiveBot, tempFolder } from '../support/bot.js';
import { beginGolf, typeGolf, viewIn } from '../support/golf.js';

async function against(bot, kind, levels, options = {}, discord = bot.discord) {
  const channel = discord.addChannel();
  const ann = channel.addPlayer('Ann');
  await ann.command(`${kind} start`, options);
  bot.seed(channel, 'robots');
  for (const level of levels) await ann.command(`${kind} computer`, { level });
  return { channel, ann, panel: await ann.command(`${kind} begin`) };
}

async function playOn({ discord }, player, panel) {
  const ready = () => {
    const latest = discord.latest(panel);
    return (hasDieToPlay(latest) || latest.text.includes('Game over')) && latest;
  };
  while (hasDieToPlay(await discord.until(ready))) await tap(player, ready());
  return ready();
}

test('the host seats and removes computers, up to the limit', async () => {
  const { discord } = await openBot();
  const channel = discord.addChannel();
  const [ann, bob] = [channel.addPlayer('Ann'), channel.addPlayer('Bob')];
  let lobby = await ann.command('america start');
  expect((await bob.click(lobby, 'Add easy')).text).toContain('Only the host');
  for (const label of ['Add expert', 'Add expert', 'Add easy', 'Remove a bot'])
    lobby = await ann.click(lobby, label);
  expect(lobby.text).toContain('Ann (host), Expert Bot and Expert Bot 2');
  for (const _ of range(MOST_COMPUTERS - 2)) lobby = await ann.command('america computer');
  expect(labels(lobby)).not.toContain('Add easy');
  expect((await ann.command('america computer')).text).toContain('10 computers at most');
});

test('three computers play a whole game by the same door, stay off the board, and come to the rematch', async () => {
  const bot = await openBot();
  const { channel, ann, panel } = await against(bot, 'america', ['easy', 'normal', 'expert']);
  const { id, clock } = bot.session(channel);
  expect(clock).toBeNull();
  const over = await playOn(bot, ann, panel);

  const [session, log] = bot.read(({ games }) => [games.byId(id), games.log(id)]);
  expect(replay(americaEngine, { ...session, seats: 4 }, log)).toEqual(session.state);
  await bot.discord.until(() => tableIn(channel).text.includes('🏁'));
  expect(tableIn(channel).text).toContain('Expert Bot');
  const board = await ann.command('leaderboard', { board: 'best' });
  expect(board.text).toContain('Ann');
  expect(board.text).not.toContain('Bot');
  expect((await ann.click(over, 'Rematch')).text).toContain('Easy Bot, Normal Bot and Expert Bot');
});

test.each(['america', 'golf'])('in %s, computers leave with the last person', async (kind) => {
  const bot = await openBot();
  const { channel, ann } = await against(bot, kind, ['easy', 'easy', 'easy']);
  await ann.command(`${kind} leave`);
  expect(bot.session(channel)).toBeUndefined();
});

test('a computer whose thinking fails makes a plain move', async () => {
  const bot = await openBot();
  const failing = vi.spyOn(americaEngine, 'think').mockImplementationOnce(() => {
    throw new Error('no idea');
  });
  onTestFinished(() => failing.mockRestore());
  const { channel } = await against(bot, 'america', ['expert']);
  await bot.discord.until(() => tableIn(channel).text.includes('Still to play: Ann\n'));
  expect(bot.errors.splice(0)).toEqual([expect.stringContaining('no idea')]);
});

test("a computer's golf turn is shown step by step, and the game is played out", async () => {
  const bot = await openBot();
  const { channel, ann } = await against(bot, 'golf', ['expert'], { holes: 2 });
  const shown = new Set<string>();
  while (bot.session(channel)) {
    if (viewIn(bot, channel).active === 0) await typeGolf(viewIn(bot, channel), ann);
    else {
      await bot.discord.idle();
      shown.add(tableIn(channel).text);
      await bot.discord.advance(5000);
    }
  }
  const texts = [...shown].join('\n');
  expect(texts).toContain('**Expert Bot** builds the hole');
  expect(texts).toMatch(/\*\*Expert Bot\*\* to play.*\n.*green \d+%/);
});

test("a restart during a computer's turn resumes it", async () => {
  const discord = await standIn();
  const folder = tempFolder();
  const first = await spawnLiveBot(discord, folder);
  const { channel, ann } = await against(first, 'golf', ['normal'], { course: 'random' }, discord);
  while (viewIn(first, channel).active === 0) await typeGolf(viewIn(first, channel), ann);
  await discord.until(() => channel.messages().length === 1);
  await first.kill('SIGKILL');
  expect(viewIn(first, channel).active).toBe(1);

  const second = await spawnLiveBot(discord, folder);
  await discord.until(() => viewIn(second, channel).active === 0);
  await discord.until(() => tableIn(channel).text.includes('**Ann** to play'));
});

test.each([
  ['america', (bot, channel) => beginAmerica(bot, channel, ['Ann', 'Bob'])],
  ['golf', (bot, channel) => beginGolf(bot, channel, 2, { course: 'random' })],
])(
  'a hint in %s is private and can be played; the table is told, and the result marked',
  async (kind, begin) => {
    const bot = await openBot();
    const channel = bot.discord.addChannel();
    const [ann, bob] = await begin(bot, channel);
    const hint = await ann.command(`${kind} hint`);
    expect(hint).toMatchObject({ ephemeral: true, files: { length: 1 } });
    await ann.click(hint, 'Play it');
    expect(bot.session(channel).logLength).toBe(1);
    await bot.discord.until(() => tableIn(channel).text.includes('Ann took a hint'));

    await bob.command(`${kind} leave`);
    if (bot.session(channel)) await ann.command(`${kind} leave`);
    await bot.discord.until(() => /Ann.*assisted/.test(tableIn(channel).text));
    expect(tableIn(channel).text).not.toMatch(/Bob.*assisted/);
  },
);

test('there is no hint, and no mark, in the daily or out of turn', async () => {
  const bot = await openBot();
  const channel = bot.discord.addChannel();
  const [ann, bob] = await beginGolf(bot, channel, 2);
  expect((await bob.command('golf hint')).text).toContain('nothing to decide');
  await ann.command('america daily');
  expect((await ann.command('america hint')).text).toContain('no hints');
  expect(bot.read(({ people }) => people.dataOf(ann.id)).map(({ assisted }) => assisted)).toEqual([
    0, 0,
  ]);
  expect(bot.session(channel).seats[1].assisted).toBe(false);
});

test('a review adds up to the score, and draws each costly roll beside the better one', async () => {
  const bot = await openBot();
  const { channel, ann, panel } = await against(bot, 'america', ['expert']);
  expect((await ann.command('america review')).text).toContain('nothing to review');
  await playOn(bot, ann, panel);
  const result = await bot.discord.until(
    () => tableIn(channel).text.includes('🏁') && tableIn(channel),
  );
  expect((await channel.addPlayer('Eve').click(result, 'Review my game')).text).toContain(
    'those who played',
  );

  const review = await ann.click(result, 'Review my game');
  expect((await ann.command('america review')).text).toBe(review.text);
  const [score, start, way, luck, choices, expert] =
    /(\d+) crosses\n-# Rolling America, against Expert Bot, ended .*\n.*expects ([\d.]+) .*Luck (added|took off) ([\d.]+),.* added ([\d.]+)\..*\*\*(\d+)/
      .exec(review.text)
      .slice(1);
  expect(+start + (way === 'added' ? +luck : -luck) + +choices).toBeCloseTo(+score);
  expect(result.text).toContain(`Expert Bot · ${expert} crosses`);

  const again = await ann.command('america review');
  const page = await ann.click(again, 'Show 2');
  expect(page).toMatchObject({ id: again.id, ephemeral: true });
  expect(rollOf(page)).toBeDefined();
  expect(page.files.map(({ filename }) => filename)).toEqual(['review.png']);
  expect((await ann.click(page, 'Chart')).text).toBe(review.text);
});

test('asking for a hint when only Done is left marks nobody', async () => {
  const bot = await openBot();
  const channel = bot.discord.addChannel();
  const [ann] = await beginAmerica(bot, channel, ['Ann'], { confirm: true });
  let panel = await ann.command('america sheet');
  while (hasDieToPlay(panel)) panel = await tap(ann, panel);
  expect(rollOf(await ann.click(await ann.command('america hint'), 'Done'))).toContain('roll 2');
  expect(bot.session(channel).seats[0].assisted).toBe(false);
});

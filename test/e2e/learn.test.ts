import { expect, test } from 'vitest';
import { labels } from '../support/america.js';
import { openBot } from '../support/bot.js';
import { skipTo, underWay } from '../support/table.js';

// Slow reading, and two seconds for each tap.
const WORDS_A_SECOND = 3;

test.each([
  ['america', /1 cross\..*NM X, OK 2 guarded/],
  ['golf', /Rookie: home\./],
])(
  'the %s lesson is private, short, answers every mistake and leaves no trace',
  async (game, end) => {
    const bot = await openBot();
    const channel = bot.discord.addChannel();
    const ann = channel.addPlayer('Ann');
    let step = await ann.command('learn', { game });
    await bot.restart();
    let [seconds, mistakes] = [0, 0];
    for (let choice = 0; !step.text.includes('That is all.'); ) {
      expect(step).toMatchObject({ ephemeral: true, files: { length: 1 } });
      const next = await ann.click(step, labels(step)[choice]);
      const isMistake = next.text.includes('\n> ');
      expect(next.id).toBe(step.id);
      seconds += 2 + next.text.split(' ').length / WORDS_A_SECOND;
      mistakes += Number(isMistake);
      [step, choice] = [next, isMistake ? choice + 1 : 0];
    }
    expect(step.files[0].description).toMatch(end);
    expect(mistakes).toBeGreaterThan(0);
    expect(seconds).toBeLessThan(120);
    expect([channel.messages(), bot.read(({ people }) => people.dataOf(ann.id))]).toEqual([[], []]);
  },
);

test('/learn asks which game, and a forged step is refused', async () => {
  const { discord } = await openBot();
  const ann = discord.addChannel().addPlayer('Ann');
  const step = await ann.click(await ann.command('learn'), 'Roll In One');
  expect(step.text).toContain('Roll In One · 1 of');
  expect((await ann.clickRaw(step, '1:learn:golf:99:0')).files).toEqual([]);
});

test("the lesson is offered in a person's first game, beside their panel, and not in their second", async () => {
  const { bot, channel, ann } = await underWay({}, ['Ann']);
  const panel = await ann.command('america sheet');
  expect((await ann.click(panel, 'Learn by playing')).id).not.toBe(panel.id);
  await skipTo(bot, channel);
  await ann.command('america start');
  expect(labels(await ann.command('america begin'))).not.toContain('Learn by playing');
});

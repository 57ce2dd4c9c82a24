import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../src/engine/time.js';
import { beginAmerica, tableIn, type } from '../support/america.js';
import { openBot } from '../support/bot.js';
import { beginGolf, typeGolf, viewIn } from '../support/golf.js';
import { resultIn, skipTo, underWay } from '../support/table.js';

const board = async (player, options = {}) => (await player.command('leaderboard', options)).text;
const wellIn = ({ state }) => state.roll >= 12;

test('an account that joins and leaves at once hands out no win and no rating', async () => {
  const bot = await openBot();
  const channel = bot.discord.addChannel();
  const [ann, alt] = await beginGolf(bot, channel, 2);
  expect((await alt.command('golf leave')).text).toContain('last place');
  await bot.discord.idle();
  expect(resultIn(channel).text).toMatch(/last at the table.*no win, rating or score/s);
  expect(resultIn(channel).text).not.toContain('🥇');
  expect(await board(ann)).toContain('**1st** **Ann** · 0 wins');
  expect(await board(ann, { board: 'rating' })).toContain('Ann is not on this board');
  expect((await ann.command('stats', { player: alt })).text).toContain('No game against');
});

test.each([
  [5, '0 wins', 'No scores'],
  [6, '1 win', '**Ann** · best'],
])('whoever plays on after a rival left at roll %i has %s', async (roll, wins, best) => {
  const { bot, channel, ann, bob } = await underWay();
  await skipTo(bot, channel, ({ state }) => state.roll === roll);
  await bob.command('america leave');
  await skipTo(bot, channel);
  expect(await board(ann)).toContain(`**Ann** · ${wins} in 1 game`);
  expect(await board(ann, { board: 'best' })).toContain(best);
});

async function stalled() {
  const game = await underWay({ pace: 'untimed' });
  await skipTo(game.bot, game.channel, wellIn);
  while (await type(game.ann));
  return game;
}

test('whoever stalls an untimed game until it closes loses it, however they fiddle', async () => {
  const { bot, channel, ann, bob } = await stalled();
  await bot.discord.advance(13 * DAY);
  await bob.click(await bob.command('america sheet'), /Confirm/);
  await bob.command('america end');
  await bot.discord.advance(DAY);
  expect(resultIn(channel).text).toMatch(/🥇 Ann.*🚪 Bob.*timed out/s);
  expect(await board(ann)).toContain('**Ann** · 1 win in 1 game');
  expect(await board(ann, { board: 'best' })).toContain('No scores');
});

test('a stalled game cannot be replaced for three days, and then the question says who loses', async () => {
  const { bot, ann, bob } = await stalled();
  await bot.discord.advance(2 * HOUR);
  expect((await bob.command('golf start')).buttons).toMatchObject([{ label: 'Start in a thread' }]);
  await bot.discord.advance(3 * DAY);
  const question = await bob.command('golf start');
  expect(question.text).toContain('counts against Bob');
  await bob.click(question, /^End it/);
  expect(await board(ann)).toContain('**Ann** · 1 win in 1 game');
});

test('after three days, whoever waits may remove the staller and play on', async () => {
  const { bot, ann, bob } = await stalled();
  expect((await ann.command('america kick', { player: bob })).text).toContain('takes a majority');
  await bot.discord.advance(3 * DAY);
  expect((await bob.command('america kick', { player: ann })).text).toContain('takes a majority');
  expect((await ann.command('america kick', { player: bob })).text).toContain('Bob timed out');
});

test.each([
  ['america', {}, ({ rolls }) => rolls],
  ['golf', { course: 'random' }, ({ hole }) => hole],
])(
  'a solo of %s that is restarted unplayed, here or elsewhere, begins the same way',
  async (kind, options, startOf) => {
    const bot = await openBot();
    const [here, there] = [bot.discord.addChannel(), bot.discord.addChannel()];
    const ann = here.addPlayer('Ann');
    async function begin(channel) {
      const player = channel.addPlayer(ann);
      await player.command(`${kind} start`, options);
      await player.command(`${kind} begin`);
      return startOf(bot.session(channel).state);
    }
    const first = await begin(here);
    expect((await ann.command(`${kind} end`)).text).toContain(
      'does not count. The next solo begins the same way',
    );
    expect(await begin(here)).toEqual(first);
    expect(await begin(there)).toEqual(first);
    expect(bot.session(here)).toBeUndefined();

    const { seed } = bot.session(there);
    await skipTo(bot, there);
    await begin(here);
    expect(bot.session(here).seed).not.toBe(seed);
  },
);

test('a preference is not a move', async () => {
  const { channel, ann } = await underWay({}, ['Ann']);
  await ann.click(await ann.command('america sheet'), /Confirm/);
  expect((await ann.command('america end')).text).toContain('does not count');
  expect(resultIn(channel)).toBeUndefined();
  expect(await board(ann)).toContain('No game has been finished');
});

test('an abandoned solo is shown as that, is no best score, and weighs on the mean', async () => {
  const { bot, channel, ann } = await underWay({}, ['Ann']);
  await type(ann);
  const { text } = await ann.command('america end');
  expect(text).toMatch(/\*\*Ann\*\* abandoned the game.*wins nothing.*mean score as 49 crosses/s);
  expect(await board(ann, { board: 'best' })).toContain('No scores');
  expect(await board(ann)).not.toContain('🥇');

  await beginAmerica(bot, channel, [ann]);
  await skipTo(bot, channel);
  const [{ best, mean }] = bot.read(({ people }) => people.standingsOf(ann.id));
  expect(mean).toBe((best + 49) / 2);
});

test('an abandoned round of golf gets no medal', async () => {
  const bot = await openBot();
  const channel = bot.discord.addChannel();
  const [ann] = await beginGolf(bot, channel, 1, { course: 'random' });
  await typeGolf(viewIn(bot, channel), ann);
  expect((await ann.command('golf leave')).text).toMatch(/abandoned.*over par/);
  await bot.discord.idle();
  expect(tableIn(channel).text).toContain('abandoned the game');
  for (const name of ['wins', 'best', 'mean'])
    expect(await board(ann, { board: name })).not.toContain('🥇');
});

test('boards follow the name that a person last used, in each server, and say whose rank they give', async () => {
  const { bot, channel, ann, bob } = await underWay();
  await channel.addPlayer(ann, { nickname: 'Annie' }).command('help');
  await skipTo(bot, channel);
  await bot.discord
    .addChannel({ guild: bot.discord.addGuild() })
    .addPlayer(ann, { nickname: 'Elsewhere' })
    .command('help');
  expect(await board(bob)).toMatch(/\*\*Annie\*\*.*Bob's rank: \d of 2/s);

  const passerBy = channel.addPlayer('Pat');
  expect(await board(passerBy)).toContain('Pat is not on this board');
  expect((await passerBy.command('dicebag my-data')).text).toContain('holds nothing');
});

test('/stats gives the figures of the map that it names', async () => {
  const { bot, channel, ann } = await underWay({}, ['Ann']);
  const card = async (options = {}) => (await ann.command('stats', options)).files[0].description;
  await skipTo(bot, channel);
  for (const _ of [1, 2]) {
    await beginAmerica(bot, channel, [ann], { map: 'world' });
    await skipTo(bot, channel);
  }
  expect(await card()).toMatch(/\(World\): games 2;.*usa: 1 game Best \d+/);
  expect(await card({ map: 'usa' })).toContain('(USA): games 1;');
  expect(await card({ map: 'japan' })).toContain('(Japan): no games yet; world: 2 games');
});

test('one shot each on a single hole is not a fair part of a game', async () => {
  const bot = await openBot();
  const channel = bot.discord.addChannel();
  const [ann, alt] = await beginGolf(bot, channel, 2, { holes: 1 });
  await skipTo(bot, channel, ({ state }) => state.round === 2);
  await alt.command('golf leave');
  expect(await board(ann)).toContain('**Ann** · 0 wins');
});

test.each(['untimed', 'live'])(
  'a player cannot replace their own %s game an hour after all were last there',
  async (pace) => {
    const { bot, channel, bob } = await underWay({ pace });
    await skipTo(bot, channel, wellIn);
    await bot.discord.advance(2 * HOUR);
    expect((await bob.command('golf start')).buttons).toMatchObject([
      { label: 'Start in a thread' },
    ]);
  },
);

test('a move that is undone has still been made', async () => {
  const { ann } = await underWay({}, ['Ann']);
  await type(ann);
  await ann.command('america undo');
  expect((await ann.command('america leave')).text).toContain('abandoned');
});

test('a hint goes along with the dice of a solo that is restarted unplayed', async () => {
  const { bot, channel, ann } = await underWay({}, ['Ann']);
  await ann.command('america hint');
  await ann.command('america leave');
  await beginAmerica(bot, channel, [ann]);
  expect(bot.session(channel).seats).toMatchObject([{ assisted: true }]);
});

import { expect, test } from 'vitest';
import { replay } from '../../src/engine/log.js';
import { MINUTE } from '../../src/engine/time.js';
import { americaEngine } from '../../src/games/america/engine.js';
import { labels, rollOf, tableIn, tapOn, type } from '../support/america.js';
import { openBot } from '../support/bot.js';
import { resultIn, skipTo, underWay } from '../support/table.js';

async function lateAt(roll: number) {
  const game = await underWay();
  await skipTo(game.bot, game.channel, ({ state }) => state.roll === roll);
  const table = await game.ann.command('america table');
  const cy = game.channel.addPlayer('Cy');
  const offer = await cy.click(table, 'Play');
  expect(offer.text).toContain('unrated');
  return {
    ...game,
    cy,
    id: game.bot.session(game.channel).id,
    panel: await cy.click(offer, 'Join late'),
  };
}

test('a latecomer catches up on the same dice, holds nobody up, and takes no place or rating', async () => {
  const { bot, channel, ann, bob, cy, id, panel } = await lateAt(2);
  expect(rollOf(panel)).toBe('Round 1 of 8, roll 1');
  for (const player of [ann, bob])
    while (bot.session(channel).state.roll === 2 && (await type(player)));
  await bot.discord.idle();
  expect(tableIn(channel).text).toMatch(
    /Round 2 of 8, roll 1[\s\S]*Still to play: Ann and Bob[\s\S]*Cy is catching up/,
  );
  expect(bot.discord.latest(panel).editedAt).toBe(panel.editedAt);

  expect((await tapOn(cy, panel)).text).toContain('Waiting for Ann and Bob');
  await skipTo(bot, channel);
  await bot.restart();

  const { text } = resultIn(channel);
  expect(text).toMatch(/🥇 (Ann|Bob)[\s\S]*👋 Cy · \d+ crosses \(joined late, unrated\)/);
  bot.read(({ games, results, people }) => {
    expect([...results.ratingChanges(id).keys()]).toEqual([0, 1]);
    expect(people.standingsOf(cy.id)).toEqual([]);
    const game = games.byId(id);
    expect(replay(americaEngine, { ...game, seats: 3 }, games.log(id))).toEqual(game.state);
  });
  expect((await cy.command('america review')).text).toContain('📈');
});

test('a table that finishes first does not wait, and the latecomer can play the rest alone', async () => {
  const { bot, channel, cy, panel } = await lateAt(22);
  const begun = await tapOn(cy, panel, (shown) => rollOf(shown) === 'Round 2 of 8, roll 1');
  await skipTo(bot, channel);
  await bot.restart();
  expect(resultIn(channel).text).not.toContain('Cy');

  const rest = await cy.click(await cy.command('america sheet'), 'Play the rest');
  expect([rollOf(rest), labels(rest)]).toEqual([rollOf(begun), labels(begun)]);
  expect((await tapOn(cy, rest)).text).toContain('Game over');
  expect(bot.read(({ people }) => people.standingsOf(cy.id))).toEqual([]);
});

test('a latecomer has no vote, and the clock leaves them alone', async () => {
  const { bot, channel, ann, cy } = await lateAt(1);
  expect((await cy.command('america end')).text).toContain('from the start');
  while (await type(ann));
  await bot.discord.advance(2 * MINUTE);

  expect(bot.session(channel).seats.map(({ misses }) => misses)).toEqual([0, 1, 0]);
});

test('someone removed from the lobby cannot come back as a latecomer', async () => {
  const bot = await openBot();
  const channel = bot.discord.addChannel();
  const [ann, bob] = ['Ann', 'Bob'].map((name) => channel.addPlayer(name));
  await bob.click(await ann.command('america start'), 'Join');
  await ann.command('america kick', { player: bob });
  await ann.command('america begin');

  expect((await bob.command('america join')).text).toContain('You were removed');
});

test("a latecomer puts no clock on someone's solo, and cannot stall it", async () => {
  const { bot, channel, ann } = await underWay({}, ['Ann']);
  const cy = channel.addPlayer('Cy');
  await tapOn(cy, await cy.command('america join'));
  while (bot.session(channel).state.roll === 0) await type(ann);
  expect(bot.session(channel).clock).toBe(null);

  while (await type(ann));
  await bot.discord.advance(2 * MINUTE);
  expect(bot.session(channel)).toMatchObject({
    state: { roll: 2 },
    clock: null,
    seats: [{ misses: 0 }, { misses: 1 }],
  });
});

import { crc32 } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { seededDice } from '../../src/engine/dice.js';
import { conclude } from '../../src/engine/thought.js';
import { HOUR } from '../../src/engine/time.js';
import { americaEngine } from '../../src/games/america/engine.js';
import { drawRolls } from '../../src/games/america/rules/dice.js';
import { panelOf, tapOn } from '../support/america.js';
import { openBot } from '../support/bot.js';
import { playPlainly, resultIn } from '../support/table.js';

async function opened(options = {}) {
  const bot = await openBot();
  const channel = bot.discord.addChannel();
  const [ann, bob, cy] = ['Ann', 'Bob', 'Cy'].map((name) => channel.addPlayer(name));
  const table = await ann.command('america start', { pace: 'own', ...options });
  await bot.discord.idle();
  return { bot, channel, ann, bob, cy, table, id: bot.session(channel).id };
}

test('three people play at their own pace in one visit each, and the rated result pings them', async () => {
  const { bot, channel, ann, bob, cy, table, id } = await opened();
  expect((await tapOn(ann, panelOf(ann))).text).toContain('You are done');
  await bot.discord.advance(5 * HOUR);
  await tapOn(bob, await bob.click(table, 'Play'));
  await bot.restart();
  await bot.discord.advance(10 * HOUR);
  await tapOn(cy, await cy.click(table, 'Play'));
  await bot.discord.idle();
  expect(bot.discord.latest(table).text).toContain('✅ Ann\n✅ Bob\n✅ Cy');

  await bot.discord.advance(9 * HOUR);

  const [result, ping, ...others] = channel.messages();
  expect([result.id, others]).toEqual([table.id, []]);
  // They all tapped the first button, so only the same dice give them the same score.
  expect(result.text).toContain('share the win');
  expect(ping.pinged.users).toEqual([ann.id, bob.id, cy.id]);
  expect(bot.read(({ results }) => results.ratingChanges(id).size)).toBe(3);
  expect((await bob.command('america review')).text).toContain('📈');
  await bot.restart();
  expect(channel.messages()).toHaveLength(2);
});

test('only the host closes it early, and only once all are done', async () => {
  const { bot, channel, ann, bob, table, id } = await opened();
  await playPlainly(bot, id);
  const ready = await ann.command('america table');
  expect((await ann.click(ready, /^Close/)).text).toContain('Nobody else has joined');
  await bob.click(table, 'Play');
  expect((await ann.click(ready, /^Close/)).text).toContain('Still playing: Bob');
  await playPlainly(bot, id);
  expect((await bob.click(ready, /^Close/)).text).toContain('Only the host');

  await ann.command('america end');
  expect(resultIn(channel).text).toContain('🥇 Ann');
});

test("starting another game leaves the host's unplayed one open", async () => {
  const { bot, channel, ann } = await opened();
  await ann.command('america start', { pace: 'own', thread: true });

  expect(bot.session(channel).status).toBe('playing');
});

test('whoever has not finished is warned, and then ranks last, without costing the others their scores', async () => {
  const { bot, channel, ann, bob, table, id } = await opened({ hours: 4 });
  await playPlainly(bot, id);
  await bob.click(table, 'Play');
  await bot.discord.advance(3 * HOUR);
  expect(channel.messages().at(-1).pinged.users).toEqual([bob.id]);
  await bot.discord.advance(HOUR);

  expect(resultIn(channel).text).toMatch(/🚪 Bob .*timed out/);
  expect(bot.read(({ people }) => people.standingsOf(ann.id))[0]).toMatchObject({
    wins: 0,
    scores: 1,
  });
});

/** What Ann does, on what dice, must make no difference to anything that another can see. */
test('nothing of one seat reaches another through any command, picture or alt text', async () => {
  const bot = await openBot();
  const { discord } = bot;
  const database = new Sqlite(bot.databasePath);
  onTestFinished(() => void database.close());
  const NEVER =
    /^(dicebag|challenge|tournament|golf|Challenge|learn|help|map|course|daily)|(start|join|leave|end|kick|daily|computer)$/;
  const names = discord.standIn.world.state.commands
    .flatMap(({ name, options = [] }) =>
      options.some(({ type }) => type === 1)
        ? options.map((one) => [`${name} ${one.name}`, one.options ?? []])
        : [[name, options]],
    )
    .filter(([name]) => !NEVER.test(name));
  const shown = ({ text, buttons, selects, files }) =>
    JSON.stringify([
      text,
      buttons.map(({ label, disabled }) => [label, disabled]),
      selects.map(({ options }) => options),
      files.map(({ description, bytes }) => [description, crc32(bytes)]),
    ]).replace(/<(t:|@|#)[^>]*>/g, '');

  /** Bob has seen the first roll, and Cy none. All later dice, and Ann's choices, come from `secret`. */
  async function seenByOthers(first: string, secret: string, rolls: number) {
    const channel = discord.addChannel({ guild: discord.addGuild() });
    const [ann, bob, cy] = ['Ann', 'Bob', 'Cy'].map((name) => channel.addPlayer(name));
    const table = await ann.command('america start', { pace: 'own' });
    await bob.click(table, 'Play');
    await discord.idle();
    const { id, state } = bot.session(channel);
    const random = seededDice(secret, 'moves');
    let game = {
      ...state,
      rolls: drawRolls(seededDice(secret, 0)).with(0, drawRolls(seededDice(first, 0))[0]),
    };
    while (game.players[0].roll < rolls) {
      const move = conclude(americaEngine.think(americaEngine.view(game, 0), 'easy', random));
      game = americaEngine.play(game, 0, move).value;
    }
    database.prepare('UPDATE games SET state = ? WHERE id = ?').run(JSON.stringify(game), id);

    const seen = { Bob: [], Cy: [] };
    for (const player of [cy, bob]) {
      for (const [name, options] of names) {
        const given = options.flatMap(({ name, type, required }) =>
          type === 6 ? [[name, ann]] : required ? [[name, 'nowhere']] : [],
        );
        seen[player.name].push(shown(await player.command(name, Object.fromEntries(given))));
        for (const option of options.filter(({ autocomplete }) => autocomplete))
          seen[player.name].push(
            (await player.autocomplete(name, option.name)).map(({ name }) => name),
          );
      }
      for (const [customId, values] of [
        [`1:look:${id}:0`, ['0']],
        [`1:review:${id}`],
        [`1:press:${id}:0:0:undo`],
        [`1:share:${id}`],
        [`1:finish:${id}`],
      ])
        seen[player.name].push(shown(await player.clickRaw(table, customId, values)));
    }
    await discord.idle();
    const inPublic = channel.messages().map(shown);
    return {
      ...seen,
      inPublic,
      round: Math.floor(game.players[0].roll / 3),
      sheet: game.players[0].settled,
    };
  }

  let compared = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.tuple(fc.uuid(), fc.uuid(), fc.uuid()),
      fc.constantFrom(3, 12, 24),
      async ([first, one, other], rolls) => {
        const [a, b] = [
          await seenByOthers(first, one, rolls),
          await seenByOthers(first, other, rolls),
        ];
        fc.pre(a.round === b.round);
        expect(a.sheet).not.toEqual(b.sheet);
        expect([a.Bob, a.Cy, a.inPublic]).toEqual([b.Bob, b.Cy, b.inPublic]);
        compared += a.Bob.length;
      },
    ),
    { seed: 16, numRuns: 3, endOnFailure: true },
  );
  expect(compared).toBeGreaterThan(60);
});

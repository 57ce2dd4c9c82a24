import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.js';
import { script } from '../standings/season.js';
import { openBot } from '../support/bot.js';
import { finishDaily } from '../support/table.js';

async function server() {
  const bot = await openBot();
  const channel = bot.discord.addChannel();
  const [ann, bob, cy] = ['Ann', 'Bob', 'Cy'].map((name) => channel.addPlayer(name));
  let at = bot.discord.standIn.world.clock.now();
  /** The players finish in the order given. */
  const play = (order, guildId = channel.guildId) =>
    bot.read((store) =>
      script(
        store,
        Object.fromEntries(order.map(({ id, name }, n) => [id, { score: 10 + n, name }])),
        { guildId, at: at++ },
      ),
    );
  const totals = (guildId = channel.guildId) =>
    bot.read(({ people }) =>
      [ann, bob, cy].flatMap(({ id }) =>
        people
          .standingsOf(id)
          .filter(({ serverId }) => serverId === guildId)
          .map(({ serverId: _, ...rest }) => rest),
      ),
    );
  const mo = channel.addPlayer('Mo', { moderator: true });
  return { bot, channel, ann, bob, cy, mo, play, totals, twin: bot.discord.addGuild().id };
}

test('a struck result leaves the boards as if it had never been played, until it is put back', async () => {
  const { ann, bob, cy, mo, play, totals, twin } = await server();
  for (const guildId of [undefined, twin]) play([ann, bob], guildId);
  const rigged = play([cy, ann]);
  for (const guildId of [undefined, twin]) play([bob, ann], guildId);
  const before = totals();

  const offered = await mo.autocomplete('dicebag strike', 'game', 'cy');
  expect(offered).toEqual([{ value: rigged, name: expect.stringContaining('Cy 10 and Ann 11') }]);
  const answer = await mo.command('dicebag strike', { game: rigged });
  expect(answer.text).toMatch(/Struck.*Cy 10.*have been recounted/s);
  expect(totals()).toEqual(totals(twin));
  expect((await ann.command('stats', { player: cy })).text).toContain('No game against');
  expect((await mo.command('dicebag strike', { game: rigged })).text).toContain('already');

  await mo.click(answer, 'Undo');
  expect(totals()).toEqual(before);
});

test("a game's name strikes its latest result, and only managers strike, in their own server", async () => {
  const { bot, ann, bob, mo, play, twin } = await server();
  const foreign = play([ann, bob], twin);
  play([ann, bob]);
  play([bob, ann]);
  expect((await ann.command('dicebag strike', { game: 'america' })).text).toContain(
    'Manage Server',
  );
  expect((await ann.command('dicebag ban-from-boards', { player: bob })).text).toContain(
    'Manage Server',
  );
  expect(await ann.autocomplete('dicebag strike', 'game')).toEqual([]);
  for (const game of [foreign, 'golf', '@everyone'])
    expect((await mo.command('dicebag strike', { game })).text).toContain('I find no result');
  const inDm = bot.discord.addChannel({ kind: 'dm' }).addPlayer(mo);
  expect((await inDm.command('dicebag strike', { game: 'america' })).text).toContain('own server');

  expect((await mo.command('dicebag strike', { game: 'America' })).text).toContain(
    'Bob 10 and Ann 11',
  );
  expect((await mo.command('dicebag strike', { game: 'america', undo: true })).text).toMatch(
    /Back on.*Bob 10/,
  );
});

test('a ban takes a person off every board of that server alone, and can be undone', async () => {
  const { bot, ann, bob, cy, mo, play, totals, twin } = await server();
  play([ann, bob, cy]);
  play([ann, bob], twin);
  await finishDaily(bot, cy);
  const away = bot.discord.addChannel({ guild: bot.discord.addGuild() }).addPlayer(cy);
  await away.command('america daily');
  const before = totals();

  await mo.command('dicebag ban-from-boards', { player: cy });
  await cy.command('america daily');
  expect(totals()).toEqual(totals(twin));
  expect((await away.command('leaderboard', { board: 'daily' })).text).toContain('**Cy**');
  await mo.command('dicebag ban-from-boards', { player: cy, undo: true });
  expect(totals()).toEqual(before);

  await mo.command('dicebag ban-from-boards', { player: cy });
  play([ann, cy]);
  const { text } = await mo.command('leaderboard');
  expect(text).toContain('**Ann** · 1 win in 2 games');
  expect(text).not.toContain('Cy');
});

test('a long recount goes on in the background, and a new result waits its turn', async () => {
  const { bot, channel, ann, bob, mo, play, totals, twin } = await server();
  bot.read((store) =>
    store.transaction(() => {
      for (const at of range(220))
        for (const guildId of [channel.guildId, twin])
          script(store, { [ann.id]: at % 7, [bob.id]: at % 5 }, { guildId, at });
    }),
  );
  const last = play([ann, bob]);
  expect((await mo.command('dicebag strike', { game: last })).text).toContain('being recounted');
  for (const guildId of [undefined, twin]) play([bob, ann], guildId);
  await bot.discord.idle();
  expect(totals()).toEqual(totals(twin));
});

test('wins over a banned account stay uncounted after it erases its data', async () => {
  const { ann, bob, cy, mo, play } = await server();
  play([ann, cy]);
  await mo.command('dicebag ban-from-boards', { player: cy });
  await cy.click(await cy.command('dicebag forget-me'), 'Erase my data');
  await mo.command('dicebag ban-from-boards', { player: bob });
  expect((await mo.command('leaderboard')).text).toContain('**Ann** · 0 wins');
});

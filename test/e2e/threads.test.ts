import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.js';
import { americaEngine } from '../../src/games/america/engine.js';
import { golfEngine } from '../../src/games/golf/engine.js';
import { labels, tableIn, type } from '../support/america.js';
import { openBot } from '../support/bot.js';
import { openDiscord } from '../support/discord.js';
import { beginGolf, typeGolf } from '../support/golf.js';
import { resultIn, skipTo, underWay } from '../support/table.js';

const WITHOUT_THREADS = [
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'EmbedLinks',
  'AttachFiles',
];

test('thirty people start, join and finish eight tables from one channel, across a restart', async () => {
  const bot = await openBot();
  const { discord } = bot;
  const channel = discord.addChannel();
  const people = range(30).map((n) => channel.addPlayer(`Player${n}`));
  const groups = range(8).map((table) => people.filter((_, n) => n % 8 === table));
  const kindOf = (table) => (table % 2 ? 'golf' : 'america');

  const cards = await Promise.all(
    groups.map(([host], table) =>
      host.command(`${kindOf(table)} start`, { thread: true, holes: table % 2 ? 1 : undefined }),
    ),
  );
  await Promise.all(
    groups.flatMap(([, ...guests], table) =>
      guests.map((guest) => guest.click(cards[table], 'Join')),
    ),
  );
  await discord.idle();
  const threads = cards.map(({ id }) => discord.channel(id));
  const seated = groups.map((group, table) => group.map((one) => threads[table].addPlayer(one)));
  await Promise.all(seated.map(([host], table) => host.click(tableIn(threads[table]), 'Begin')));
  for (const thread of threads) await skipTo(bot, thread, ({ logLength }) => logLength > 5);

  await bot.restart();

  expect(channel.messages().map(({ text }) => text.includes('Under way'))).toEqual(
    Array(8).fill(true),
  );
  await Promise.all(
    threads.map(async (thread, table) => {
      const { id } = bot.session(thread);
      await skipTo(bot, thread, (session) =>
        table % 2 ? session.state.round > 1 : session.state.roll === 23,
      );
      for (let session = bot.session(thread); session; session = bot.session(thread)) {
        const engine = table % 2 ? golfEngine : americaEngine;
        const { userId } = session.seats[engine.awaited(session.state).seats[0]];
        const player = discord.playerIn(thread.id, userId);
        await (table % 2 ? typeGolf(engine.view(session.state, null), player) : type(player));
      }
      await bot.discord.idle();
      expect(bot.read(({ games }) => games.byId(id)).status).toBe('finished');
    }),
  );
  await bot.restart();

  expect(
    channel
      .messages()
      .map(({ id }) => id)
      .sort(),
  ).toEqual(cards.map(({ id }) => id).sort());
  for (const [table, thread] of threads.entries()) {
    const card = discord.latest(cards[table]);
    for (const { name } of groups[table]) expect(card.text).toContain(`${name} ·`);
    expect(card.buttons.map(({ url }) => url)).toEqual([
      `https://discord.com/channels/${channel.guildId}/${thread.id}`,
    ]);
    expect(thread.messages().map(({ text }) => text.includes('🏁'))).toEqual([true]);
  }
});

test('a start in a busy channel offers a thread in one tap, with the options that were asked for', async () => {
  const { bot, channel } = await underWay();
  const cy = channel.addPlayer('Cy');
  const card = await cy.click(
    await cy.command('america start', { map: 'japan' }),
    'Start in a thread',
  );
  await bot.discord.idle();

  expect(card.ephemeral).toBe(false);
  expect(labels(bot.discord.latest(card))).toEqual(['Join', 'Watch']);
  expect(tableIn(channel.threads()[0]).text).toContain('Rolling Japan');
});

test('without the permission it says which, opens nothing, and the invite link asks for it', async () => {
  const bot = await openBot();
  const channel = bot.discord.addChannel({ permissions: WITHOUT_THREADS });
  const ann = channel.addPlayer('Ann');
  const refusal = await ann.command('golf start', { thread: true });

  expect(refusal.text).toContain('**Create Public Threads**');
  expect(channel.messages()).toEqual([]);
  expect(
    BigInt(new URL(bot.bot.inviteLink).searchParams.get('permissions')) & (1n << 35n),
  ).not.toBe(0n);
  expect((await ann.click(refusal, 'Start a game')).text).toContain('Roll In One');
});

test('a thread that was not made before a stop is made after it, under the same card', async () => {
  const bot = await openBot({ warnings: 'expected' });
  const channel = bot.discord.addChannel();
  let route = '';
  bot.discord.standIn.rest.intercept((request) => {
    route = request.route;
  });
  const fault = bot.discord.inject('serverError', { when: () => route.endsWith('/threads') });
  const card = await channel.addPlayer('Ann').command('america start', { thread: true });
  await bot.discord.idle();
  expect(channel.threads()).toEqual([]);

  await bot.restart(() => fault.off());
  await bot.discord.advance(20_000);

  expect(channel.messages().map(({ id }) => id)).toEqual([card.id]);
  expect(labels(tableIn(channel.threads()[0]))).toContain('Begin');
});

test('golfers who find the table full share one second table', async () => {
  const bot = await openBot();
  const channel = bot.discord.addChannel();
  await beginGolf(bot, channel, 5);
  for (const name of ['Flo', 'Gus']) {
    const late = channel.addPlayer(name);
    await late.click(await late.command('golf join'), 'Second table');
    await bot.discord.idle();
  }

  expect(
    channel.threads().map((thread) => bot.session(thread).seats.map(({ name }) => name)),
  ).toEqual([['Flo', 'Gus']]);
});

test('a golfer who asks for a seat in the rematch is pinged at the end, and has it', async () => {
  const bot = await openBot();
  const channel = bot.discord.addChannel();
  const [ann] = await beginGolf(bot, channel, 2, { holes: 1 });
  const flo = channel.addPlayer('Flo');
  await flo.click(await flo.click(tableIn(channel), 'Surprise me'), 'Seat me in the rematch');
  await skipTo(bot, channel);
  await bot.restart();

  const ping = channel.messages().at(-1);
  expect(ping.pinged.users).toEqual([flo.id]);
  await ann.click(resultIn(channel), 'Rematch');
  await bot.discord.idle();
  expect(bot.session(channel).seats.map(({ name }) => name)).toEqual(['Ann', 'Flo']);
  expect(bot.discord.latest(ping).deleted).toBe(true);
});

test.each([
  ['a text channel', {}],
  ['a channel without the permission', { permissions: WITHOUT_THREADS }],
  ['a thread', { kind: 'thread' }],
  ['a forum post', { kind: 'forumPost' }],
  ['a group', { kind: 'group' }],
])('in %s, anyone refused a seat is offered something that leads to one', async (_, place) => {
  const discord = await openDiscord();
  discord.enableUserInstalls();
  const bot = await openBot({ discord });
  const channel = discord.addChannel(place);
  const [host, ...guests] = range(6).map((n) => channel.addPlayer(`Player${n}`));
  const refusals = [];
  const ask = async (act) => {
    const person = channel.addPlayer(`Asker${refusals.length}`);
    refusals.push([person, await act(person)]);
  };

  await ask((person) => person.command('golf join'));
  const lobby = await host.command('golf start');
  await guests[0].click(lobby, 'Join');
  await host.command('golf kick', { player: guests[0] });
  refusals.push([guests[0], await guests[0].command('golf join')]);
  for (const guest of guests.slice(1)) await guest.command('golf join');
  await ask((person) => person.command('golf join'));
  await ask((person) => person.command('america start'));
  await host.command('golf begin');
  await ask((person) => person.click(lobby, 'Join'));
  await ask((person) => person.command('america join'));

  for (const [, refusal] of refusals)
    expect([refusal.ephemeral, refusal.buttons.length > 0]).toEqual([true, true]);
  for (const [person, refusal] of refusals) {
    const hasWayIn = () =>
      bot.read(({ people }) =>
        Object.values(people.fileOn(person.id))
          .flat()
          .some((row) => row.status || row.rematchOf),
      );
    let answer = refusal;
    for (let taps = 0; taps < 3 && !hasWayIn(); taps++)
      answer = await person.click(answer, () => true);
    expect(hasWayIn(), refusal.text).toBe(true);
  }
});

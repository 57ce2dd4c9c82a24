import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/engine/time.js';
import { hold } from '../bin/operator.js';
import { beginAmerica, hasDieToPlay, rollOf, tableIn, tap } from '../support/america.js';
import { openBot } from '../support/bot.js';
import { beginGolf, tapGolf, typeGolf, viewIn } from '../support/golf.js';

const SECOND_ROLL = 'Round 1 of 8, roll 2';

async function game(where = {}, pace = 'untimed') {
  const bot = await openBot({ warnings: 'expected' });
  const { discord } = bot;
  const channel = discord.addChannel(where);
  const [ann, bob] = await beginAmerica(bot, channel, ['Ann', 'Bob'], { pace });
  const table = await discord.until(() => rollOf(tableIn(channel)) && tableIn(channel));
  const panels = [await ann.click(table, 'Play'), await bob.click(table, 'Play')];
  await discord.idle();
  return {
    ...bot,
    channel,
    ann,
    bob,
    table,
    panel: panels[0],
    moves: () => bot.session(channel).logLength,
    /** Both play both dice; resolves with the table once it shows the next roll. */
    async playRoll() {
      await tap(ann, await tap(ann, discord.latest(panels[0])));
      await tap(bob, await tap(bob, discord.latest(panels[1])));
      return discord.until(() => rollOf(tableIn(channel)) === SECOND_ROLL && tableIn(channel));
    },
  };
}

test.each(['rateLimit', 'serverError', 'lostReply', 'alreadyAcknowledged'])(
  'with a %s on every other request, each move counts once and there is one table',
  async (fault) => {
    const { discord, channel, playRoll, moves } = await game();
    let requests = 0;
    const injected = discord.inject(fault, { when: () => requests++ % 2 === 0, milliseconds: 50 });
    await playRoll();
    expect(injected.struck).toBeGreaterThan(0);
    expect(moves()).toBe(4);
    expect(channel.messages()).toHaveLength(1);
  },
);

test('a move whose interaction died (10062) stands, and its panel and table show it', async () => {
  const { discord, ann, panel, channel, moves } = await game();
  const halfway = await tap(ann, panel);
  discord.inject('unknownInteraction', { times: 1 });
  await expect(tap(ann, halfway)).rejects.toThrow('not answered');
  expect(moves()).toBe(2);
  expect(hasDieToPlay(discord.latest(panel))).toBe(false);
  expect(tableIn(channel).text).toContain('Still to play: Bob\n');
});

test('a lobby whose answer was lost is posted through the channel, once', async () => {
  const { discord } = await openBot({ warnings: 'expected' });
  const channel = discord.addChannel();
  discord.inject('unknownInteraction', { times: 1 });
  discord.inject('lostReply', { on: ['channel'], times: 1 });
  await expect(channel.addPlayer('Ann').command('golf start')).rejects.toThrow('not answered');
  expect(channel.messages().map(({ text }) => text)).toEqual([
    expect.stringContaining('Ann (host)'),
  ]);
});

test('an interaction delivered twice counts once', async () => {
  const { discord, ann, moves } = await game();
  discord.deliverTwice();
  const [state] = await ann.autocomplete('america place', 'state', '', { die: 'green' });
  await ann.command('america place', { state: state.value, die: 'green' });
  await ann.command('america undo');
  await discord.idle();
  expect(moves()).toBe(2);
});

test('after an outage of 5xx the table catches up by itself', async () => {
  const { discord, ann, panel, channel } = await game();
  const outage = discord.inject('serverError', { on: ['token', 'channel'] });
  await tap(ann, await tap(ann, panel));
  await discord.until(() => outage.struck >= 8);
  expect(tableIn(channel).text).toContain('Still to play: Ann and Bob');
  outage.off();
  await discord.until(() => tableIn(channel).text.includes('Still to play: Bob\n'));
});

test('behind a slow edit, later ones are merged, and the newest is shown last', async () => {
  const { discord, channel, playRoll } = await game();
  const shown = [];
  discord.standIn.world.onChange(() => shown.push(rollOf(tableIn(channel))));
  discord.inject('slow', { on: ['token'], times: 1, milliseconds: 1200 });
  await playRoll();
  await discord.idle();
  expect(shown).toEqual(shown.toSorted());
  expect(shown.at(-1)).toBe(SECOND_ROLL);
});

test('an answer that waits behind a slow edit is deferred, and then given', async () => {
  const bot = await openBot();
  const channel = bot.discord.addChannel();
  const [ann] = await beginGolf(bot, channel, 1, { course: 'random' });
  await bot.discord.idle();
  const statuses = [];
  bot.discord.standIn.world.onChange(({ interaction }) => statuses.push(interaction?.status));
  const edits = hold(bot.discord, /^\/webhooks/);
  await ann.command('golf shot', { club: 'wood', direction: 'east' });
  await edits.reached();
  const answer = ann.command('golf shot', { club: 'wedge', direction: 'east' });
  await bot.discord.until(() => statuses.includes('thinking'));
  edits.release();
  expect((await answer).text).toContain('Wedge, east');
});

test('a deleted table is posted afresh, with its pictures', async () => {
  const { channel, table, playRoll } = await game();
  channel.deleteMessage(table);
  expect((await playRoll()).files).toHaveLength(1);
  expect(channel.messages()).toHaveLength(1);
});

test('a table too old to edit (30046) is replaced', async () => {
  const { discord, channel, table, playRoll } = await game();
  await discord.advance(2 * HOUR);
  discord.inject('tooOldToEdit');
  await playRoll();
  await discord.idle();
  expect(discord.latest(table).deleted).toBe(true);
  expect(channel.messages()).toHaveLength(1);
});

test.each(['too old to edit', 'deleted'])(
  'a game that people called off says so, with its answer lost and its table %s',
  async (fault) => {
    const { discord, channel, table, ann, bob } = await game();
    await ann.command('america end');
    await discord.idle();
    await discord.advance(2 * HOUR);
    if (fault === 'deleted') channel.deleteMessage(tableIn(channel));
    discord.inject('tooOldToEdit');
    discord.inject('unknownInteraction', { times: 1 });
    await expect(bob.command('america end')).rejects.toThrow('not answered');
    await discord.idle();
    expect(channel.messages().map(({ text }) => text)).toEqual([
      expect.stringContaining('ended early'),
    ]);
    expect(discord.latest(table).deleted).toBe(true);
  },
);

test('a game that lapsed gets no new message, but its table is edited once that is allowed', async () => {
  const { discord, channel, table } = await game();
  const refusing = discord.inject('tooOldToEdit');
  await discord.advance(15 * DAY);
  await discord.until(() => refusing.struck);
  refusing.off();
  await discord.until(() => discord.latest(table).text.includes('ended early'));
  expect(channel.messages()).toHaveLength(1);
});

test('a lapsed game whose table was deleted is left at that', async () => {
  const { discord, channel, table, session, read } = await game();
  channel.deleteMessage(table);
  await discord.advance(15 * DAY);
  await discord.until(() => session(channel) === undefined);
  await discord.until(() => read(({ tableMessages }) => tableMessages.behind()).length === 0);
  expect(channel.messages()).toEqual([]);
});

/** Discord takes the next callback, but neither it nor the library's three repeats hear so. */
function takeUnheard(discord) {
  discord.inject('lostReply', { on: ['callback'], times: 1 });
  discord.inject('serverError', { on: ['callback'], times: 3 });
}

test('an apology does not overwrite a table whose update was taken unheard', async () => {
  const { discord } = await openBot({ warnings: 'expected' });
  const channel = discord.addChannel();
  const lobby = await channel.addPlayer('Ann').command('golf start');
  const shown = [];
  discord.standIn.world.onChange(() => shown.push(discord.latest(lobby).text));
  takeUnheard(discord);
  await channel.addPlayer('Bob').click(lobby, 'Join');
  await discord.idle();
  expect(shown.filter((text) => !text.includes('Ann (host)'))).toEqual([]);
  expect(shown.at(-1)).toContain('Bob');
});

test('an answer is shown after a deferral that was taken unheard', async () => {
  const { discord } = await openBot({ warnings: 'expected' });
  const channel = discord.addChannel();
  const lobby = await channel.addPlayer('Ann').command('golf start');
  // The second answer waits behind the first, for long enough to be deferred.
  const slow = discord.inject('slow', { on: ['callback'], times: 1, milliseconds: 2200 });
  const first = channel.addPlayer('Bob').click(lobby, 'Join');
  await discord.until(() => slow.struck);
  takeUnheard(discord);
  await Promise.all([first, channel.addPlayer('Cy').click(lobby, 'Join')]);
  expect(discord.latest(lobby).text).toContain('Cy');
});

test.each([{ archived: true }, { locked: true }])(
  'play goes on in a thread that is %o',
  async (state) => {
    const { discord, channel, playRoll } = await game({ kind: 'thread' });
    await discord.advance(20 * MINUTE);
    channel.setThread(state);
    expect((await playRoll()).files).toHaveLength(1);
  },
);

test('golf, which is played on the table, goes on in an archived thread', async () => {
  const bot = await openBot({ warnings: 'expected' });
  const channel = bot.discord.addChannel({ kind: 'thread' });
  const [ann] = await beginGolf(bot, channel, 1, { course: 'random' });
  await bot.discord.idle();
  channel.setThread({ archived: true });
  await tapGolf(viewIn(bot, channel), ann, channel);
  expect(bot.session(channel).logLength).toBe(3);
});

test('the game of a deleted channel is closed, with no result', async () => {
  const { discord, channel, session, read, ann } = await game();
  channel.delete();
  await discord.until(() => session(channel) === undefined);
  expect(read(({ people }) => people.dataOf(ann.id))).toMatchObject([
    { status: 'ended', place: null },
  ]);
});

test('so is that of a thread whose channel was deleted, which Discord does not announce', async () => {
  const { discord, channel, session } = await game({ kind: 'thread' }, 'live');
  channel.deleteParent();
  await discord.advance(20 * MINUTE);
  await discord.until(() => session(channel) === undefined);
});

test('removal from the server pauses its games, and they go on once the bot is back', async () => {
  const { discord, channel, ann, panel, session, bob } = await game({}, 'live');
  await tap(ann, await tap(ann, panel));
  await discord.idle();
  discord.removeBot();
  await discord.until(() => session(channel).paused);
  await discord.advance(HOUR);
  discord.inviteBot();
  await discord.until(() => tableIn(channel).text.includes('Paused'));
  expect((await bob.click(tableIn(channel), 'Resume')).text).toContain('Still to play: Bob\n');
  expect(session(channel).seats.map(({ misses }) => misses)).toEqual([0, 0]);
});

test('a click made while the gateway is down is answered after the resume', async () => {
  const { discord, ann, panel, moves } = await game();
  discord.dropGateway();
  expect((await tap(ann, panel)).text).toContain('→');
  expect(moves()).toBe(1);
});

test('permissions missing at the start are named, and the game is played all the same', async () => {
  const { discord, table, playRoll } = await game({ permissions: ['EmbedLinks'] });
  expect(table.text).toContain('**View Channel**, **Send Messages** and **Attach Files**');
  await discord.advance(20 * MINUTE);
  expect((await playRoll()).files).toHaveLength(1);
});

test('with every permission lost in mid-game, the table goes on through replies', async () => {
  const { discord, channel, playRoll } = await game();
  channel.setPermissions([]);
  await discord.advance(20 * MINUTE);
  expect((await playRoll()).text).toContain('I lack the permissions');
  expect(channel.messages()).toHaveLength(2);
});

test('a reminder gets through without Send Messages, while a token lasts', async () => {
  const { discord, channel, ann, bob } = await game({ permissions: [] }, 'live');
  await discord.advance(90_000);
  expect((await discord.until(() => channel.messages()[1])).pinged.users).toEqual([ann.id, bob.id]);
});

test('without Attach Files, a table edited through the channel is in words', async () => {
  const { discord, channel, playRoll } = await game();
  channel.setPermissions(['ViewChannel', 'SendMessages']);
  await discord.advance(20 * MINUTE);
  const table = await playRoll();
  expect(table.files).toEqual([]);
  expect(table.text).toMatch(/Best first: Ann with 0 crosses and Bob with 0 crosses/);
});

test('where uploads are barred (400001), both games are played in words', async () => {
  const bot = await game();
  const barred = bot.discord.inject('uploadsBarred');
  expect((await bot.playRoll()).text).toContain('Bob with 0 crosses');
  expect(barred.struck).toBe(1);
  expect((await bot.ann.command('dicebag my-data')).text).toContain('direct message');

  const links = bot.discord.addChannel();
  const [ann] = await beginGolf(bot, links, 1, { course: 'random' });
  expect(tableIn(links).text).toMatch(/The way to the green is \d+ [NSEW]+.* E: .*out at \d/s);
  await typeGolf(viewIn(bot, links), ann);
  expect(bot.session(links).logLength).toBe(2);
});

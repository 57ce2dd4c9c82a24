import { expect, test } from 'vitest';
import { SlowUplink } from '../../playground/stand-in/uplink.js';
import { HOUR, MINUTE } from '../../src/engine/time.js';
import { beginAmerica, rollOf, tableIn, type } from '../support/america.js';
import { openBot } from '../support/bot.js';
import { skipTo } from '../support/table.js';

async function solo(where = {}) {
  const bot = await openBot({ warnings: 'expected' });
  const channel = bot.discord.addChannel(where);
  const [ann] = await beginAmerica(bot, channel, ['Ann'], { pace: 'untimed' });
  await bot.discord.idle();
  async function playRoll() {
    for (const _ of [1, 2]) await type(ann);
    await bot.discord.idle();
  }
  return { ...bot, channel, ann, playRoll, table: tableIn(channel) };
}

/** The type of each callback from now on: 4 and 7 carry an answer, and 5 and 6 defer one. */
function callbacksOf(discord) {
  const types = [];
  discord.standIn.rest.intercept(({ route, body }) => {
    if (route.endsWith('/callback')) types.push(body.type);
  });
  return types;
}

test('on a slow line the bot learns to defer before it uploads, and on a fast one to answer at once', async () => {
  const { discord, ann } = await solo();
  const types = callbacksOf(discord);
  discord.standIn.rest.uplink = new SlowUplink(250_000, 300);
  for (const _ of [1, 2]) expect((await ann.command('america sheet')).files).toHaveLength(1);
  expect(types.at(-1)).toBe(5);

  discord.standIn.rest.uplink = undefined;
  for (let taps = 0; taps < 20 && types.at(-1) !== 4; taps++) await ann.command('america sheet');
  expect(types.at(-1)).toBe(4);
});

test('before any upload has been timed, a full table of six is light enough for a first answer', async () => {
  const bot = await openBot();
  const channel = bot.discord.addChannel();
  const [ann] = await beginAmerica(bot, channel, ['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo'], {
    pace: 'untimed',
  });
  await skipTo(bot, channel, ({ state }) => state.roll === 20);
  await bot.restart();
  const types = callbacksOf(bot.discord);
  expect((await ann.command('america table')).files).toHaveLength(1);
  expect(types).toEqual([4]);
});

test.each([
  ['tooOldToEdit', 1000],
  ['tooOldToEdit', HOUR],
  ['rateLimit', HOUR],
])('a table whose edits meet %s for %i ms is posted afresh', async (fault, milliseconds) => {
  const { discord, channel, table, playRoll } = await solo();
  await discord.advance(2 * HOUR);
  discord.inject(fault, { on: ['channel'], method: 'PATCH', milliseconds });
  await playRoll();
  expect(channel.messages().map(rollOf)).toEqual(['Round 1 of 8, roll 2']);
  expect(discord.latest(table).deleted).toBe(true);
});

test('a long limit on its token sends a table through the channel', async () => {
  const { discord, table, playRoll } = await solo();
  discord.inject('rateLimit', { on: ['token'], milliseconds: HOUR });
  await playRoll();
  expect(rollOf(discord.latest(table))).toBe('Round 1 of 8, roll 2');
});

test('a long limit on the whole channel sends a table as a follow-up', async () => {
  const { discord, channel, playRoll } = await solo();
  await discord.advance(20 * MINUTE);
  discord.inject('rateLimit', { on: ['channel'], milliseconds: HOUR });
  await playRoll();
  expect(rollOf(tableIn(channel))).toBe('Round 1 of 8, roll 2');
});

test.each(['lostReply', 'serverError'])(
  'a follow-up that meets a %s is posted once',
  async (fault) => {
    const { discord, channel, ann } = await solo({ permissions: [] });
    await type(ann);
    await discord.advance(20 * MINUTE);
    const injected = discord.inject(fault, { on: ['token'], method: 'POST', times: 1 });
    await type(ann);
    await discord.idle();
    // Any answered command makes a table that is behind try again.
    await ann.command('help');
    await discord.idle();
    expect(injected.struck).toBe(1);
    expect(channel.messages().map(rollOf)).toEqual([
      'Round 1 of 8, roll 1',
      'Round 1 of 8, roll 2',
    ]);
  },
);

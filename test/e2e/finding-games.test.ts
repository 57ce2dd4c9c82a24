import { expect, test } from 'vitest';
import { MINUTE } from '../../src/engine/time.js';
import { labels, panelOf, tableIn, tap } from '../support/america.js';
import { openBot } from '../support/bot.js';
import { beginGolf } from '../support/golf.js';

async function pair(place = {}) {
  const bot = await openBot();
  const channel = bot.discord.addChannel(place);
  const [ann, bob, cy] = ['Ann', 'Bob', 'Cy'].map((name) => channel.addPlayer(name));
  return { bot, discord: bot.discord, channel, ann, bob, cy };
}

test('/games lists what waits for you first, and plays it from anywhere', async () => {
  const { bot, discord, channel, ann, cy } = await pair();
  await ann.command('golf start');
  const far = discord.addChannel({ guild: discord.addGuild('Far') });
  await far.addPlayer(ann).command('america start', { map: 'japan' });
  await far.addPlayer(ann).command('america begin');
  const lounge = discord.addChannel();
  await lounge.addPlayer(cy).command('america start');

  const list = await ann.command('games');
  expect(list.text).toMatch(
    /Your games\n\*\*1.\*\* \*\*Rolling Japan[\s\S]*Your move[\s\S]*Roll In One[\s\S]*Open to join[\s\S]*Cy/,
  );
  expect(list.buttons.at(-1).url).toContain(`${lounge.id}/${tableIn(lounge).id}`);
  await tap(ann, await ann.click(list, '1. Play'));
  expect(bot.session(far).logLength).toBe(1);
  expect(channel.messages()).toHaveLength(1);
});

test('/games never reveals a channel that you cannot see, even where you have a game', async () => {
  const { discord, ann, cy } = await pair();
  const [secret, shut] = [discord.addChannel(), discord.addChannel()];
  const privateThread = discord.addChannel({ kind: 'privateThread' });
  await secret.addPlayer(cy).command('america start', { thread: true });
  await secret.addPlayer(cy).command('golf start');
  await privateThread.addPlayer(cy).command('golf start');
  await shut.addPlayer(ann).command('america start');
  await discord.idle();
  const ids = [secret, shut, privateThread, ...secret.threads()].map(({ id }) => id);
  const revealed = async () => {
    const shown = JSON.stringify(await ann.command('games'));
    return ids.filter((id) => shown.includes(id));
  };
  expect(await revealed()).toEqual([ids[0], ids[1], ids[3]]);

  for (const channel of [secret, shut]) channel.hideFrom(ann);
  await discord.idle();

  expect(await revealed()).toEqual([]);
  expect(panelOf(ann).text).not.toContain('Cy');
});

test('a challenge pings one person, and only they can accept it, which begins the game', async () => {
  const { bot, channel, ann, bob, cy } = await pair();
  const call = await ann.command('challenge', { player: bob, game: 'golf' });
  expect(call.pinged.users).toEqual([bob.id]);
  for (const other of [ann, cy])
    expect((await other.click(call, 'Accept')).text).toContain('someone else');
  await bot.restart();

  const table = await bob.click(call, 'Accept');

  expect(channel.messages().map(({ id }) => id)).toEqual([call.id]);
  expect(table.files).toHaveLength(1);
  expect(bot.session(channel)).toMatchObject({
    kind: 'golf',
    status: 'playing',
    seats: [{ name: 'Ann' }, { name: 'Bob' }],
  });
  expect((await bob.click(call, 'Accept')).text).toContain('no longer open');
});

test('one from the user menu can change its game, and gets a thread if the channel is taken', async () => {
  const { bot, discord, channel, ann, bob } = await pair();
  await beginGolf(bot, channel, 1);
  const call = await ann.userCommand('Challenge', bob);
  expect((await bob.select(call, 'Roll In One')).text).toContain('**Roll In One**');
  await bob.click(call, 'Accept');
  await discord.idle();

  expect(labels(discord.latest(call))).toEqual(['Join', 'Watch']);
  expect(bot.session(discord.channel(call.id))).toMatchObject({ kind: 'golf', status: 'playing' });
});

test('a challenge that is declined or lapses loses its buttons, and pings nobody', async () => {
  const { bot, discord, channel, ann, bob, cy } = await pair();
  await bob.click(await ann.command('challenge', { player: bob }), 'Decline');
  await ann.command('challenge', { player: cy });
  expect((await ann.command('challenge', { player: cy })).text).toContain('already');
  expect((await ann.command('challenge', { player: ann })).text).toContain('another person');
  await bot.restart();
  await discord.advance(10 * MINUTE);

  expect(channel.messages().map(({ text, buttons }) => [text, buttons])).toEqual([
    ['-# Bob declined a challenge.', []],
    ['-# A challenge has lapsed.', []],
  ]);
});

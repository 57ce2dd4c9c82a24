import { expect, onTestFinished, test } from 'vitest';
import { HOUR, MINUTE } from '../../src/engine/time.js';
import { americaEngine } from '../../src/games/america/engine.js';
import { golfEngine } from '../../src/games/golf/engine.js';
import { beginAmerica, panelOf, rollOf, tableIn, tap, tapOn, type } from '../support/america.js';
import { openBot } from '../support/bot.js';
import { openDiscord } from '../support/discord.js';
import { beginGolf, tapGolf, viewIn } from '../support/golf.js';

async function installed(where) {
  const discord = await openDiscord();
  discord.enableUserInstalls();
  const bot = await openBot({ discord });
  const guild = where && discord.addGuild('Elsewhere', { userInstallOnly: true, ...where });
  const channel = discord.addChannel(guild ? { guild } : { kind: 'group' });
  const routes: string[] = [];
  discord.standIn.rest.intercept(({ route }) => void routes.push(route));
  onTestFinished(() =>
    expect(
      routes.filter((route) => !/^\/(interactions|webhooks|gateway|applications)/.test(route)),
    ).toEqual([]),
  );
  return { bot, discord, channel, guild };
}

const PLACES = [
  ['a group', undefined],
  ['a server that never added the bot', {}],
];

test('commands are registered for user installs, and the link given, only where the operator allows them', async () => {
  const reach = ({ standIn }) =>
    standIn.world.state.commands.find(({ name }) => name === 'golf').integration_types;
  const plain = await openBot();
  expect([reach(plain.discord), plain.bot.userInstallLink]).toEqual([[0], undefined]);
  const { bot, discord } = await installed();
  expect(reach(discord)).toEqual([0, 1]);
  expect(bot.bot.userInstallLink).toContain('integration_type=1');
});

test.each(PLACES)(
  'America is played to its end in %s, with a long pause and no clock',
  async (_, where) => {
    const { bot, discord, channel, guild } = await installed(where);
    const [ann, bob] = await beginAmerica(bot, channel, ['Ann', 'Bob']);
    await discord.idle();
    const { id } = tableIn(channel);
    for (let round = 0; bot.session(channel); round++) {
      if (round === 5) await discord.advance(20 * MINUTE);
      if (round === 9) await bot.restart();
      for (const player of [ann, bob]) {
        if (!bot.session(channel)) break;
        if ([0, 5, 9].includes(round)) await player.click(tableIn(channel), 'Play');
        await discord.idle();
        const roll = rollOf(panelOf(player));
        await tapOn(player, panelOf(player), (panel) => rollOf(panel) !== roll);
      }
    }
    await discord.idle();

    expect(channel.messages().map((message) => [message.id, message.text.includes('🏁')])).toEqual([
      [id, true],
    ]);
    for (const player of [ann, bob]) {
      const rows = bot.read(({ people }) => people.standingsOf(player.id));
      expect(rows.map(({ serverId, games }) => [serverId, games])).toEqual(
        Array(3).fill([null, 1]),
      );
    }
    expect(bot.read(({ guilds }) => guilds.isPresent(guild?.id ?? ''))).toBe(false);
  },
);

test.each(PLACES)('golf is played to its end in %s, with a long pause', async (_, where) => {
  const { bot, discord, channel } = await installed(where);
  const players = await beginGolf(bot, channel, 2, { holes: 1, course: 'random' });
  for (let moves = 0; bot.session(channel); moves++) {
    if (moves === 2) await discord.advance(20 * MINUTE);
    const view = viewIn(bot, channel);
    await tapGolf(view, players[view.active], channel);
    await discord.idle();
  }

  expect(channel.messages().map(({ text }) => text.includes('🏁'))).toEqual([true]);
});

test('a move typed after a pause brings a new table', async () => {
  const { bot, discord, channel } = await installed();
  const [ann] = await beginAmerica(bot, channel, ['Ann', 'Bob']);
  await discord.advance(HOUR);
  while (await type(ann));
  await discord.idle();

  expect(tableIn(channel).text).toContain('Still to play: Bob');
});

test.each(['america', 'golf'])(
  'where every answer is forced private, two people play %s on their panels',
  async (kind) => {
    const { bot, discord, channel } = await installed({ noExternalApps: true });
    const players = ['Ann', 'Bob'].map((name) => channel.addPlayer(name));
    const [ann, bob] = players;
    const lobby = await ann.command(
      `${kind} start`,
      kind === 'golf' ? { holes: 1, course: 'random' } : {},
    );
    expect(lobby.text).toContain(`/${kind} join`);
    bot.seed(channel, 'hush');
    await bob.command(`${kind} join`);
    await ann.click(lobby, 'Begin');
    for (let moves = 0; bot.session(channel); moves++) {
      if (moves === 3) await discord.advance(20 * MINUTE);
      if (moves === 3) for (const player of players) await player.command(`${kind} table`);
      await discord.idle();
      const engine = kind === 'golf' ? golfEngine : americaEngine;
      const player = players[engine.awaited(bot.session(channel).state).seats[0]];
      await (kind === 'golf'
        ? player.click(panelOf(player), () => true)
        : tap(player, panelOf(player)));
    }
    await discord.idle();

    expect(channel.messages()).toEqual([]);
    for (const player of players) expect(panelOf(player).text).toMatch(/🏁.*🥇/s);
    expect((await ann.command('challenge', { player: bob })).text).toContain('Use External Apps');
  },
);

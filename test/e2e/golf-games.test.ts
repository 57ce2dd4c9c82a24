import { describe, expect, test } from 'vitest';
import { replay } from '../../src/engine/log.js';
import { golfEngine } from '../../src/games/golf/engine.js';
import { cardName } from '../../src/games/golf/screens/card-texts.js';
import { english } from '../../src/locale/catalogue.js';
import { standIn } from '../bin/operator.js';
import { labels, tableIn } from '../support/america.js';
import { openBot, spawnLiveBot, tempFolder } from '../support/bot.js';
import { beginGolf, sensibleShot, tapGolf, typeGolf, viewIn } from '../support/golf.js';

const byCommands = {
  move: typeGolf,
  async build(player) {
    for (const rotation of [2, 0, 5]) {
      const [tile] = await player.autocomplete('golf tile', 'tile');
      const slot = (await player.autocomplete('golf tile', 'slot')).at(-1);
      await player.command('golf tile', {
        tile: tile.name.toUpperCase(),
        slot: slot.value.toLowerCase(),
        rotation,
      });
    }
    await player.command('golf take-back');
    const [hex] = await player.autocomplete('golf green', 'hex');
    await player.command('golf green', { hex: hex.value });
  },
  playCard: (player, { card, direction, side, target }) =>
    player.command('golf card', {
      card: cardName(english, card),
      direction: direction ?? side,
      target: target === undefined ? undefined : `${target + 1}`,
    }),
};

const byButtons = {
  move: tapGolf,
  async build(player, channel) {
    let table = tableIn(channel);
    for (const _tile of [1, 2, 3]) {
      table = await player.click(table, ({ custom_id }) => custom_id.includes(':preview:'));
      table = await player.click(table, 'Rotate');
      table = await player.click(table, 'Lay it');
    }
    table = await player.click(await player.click(table, 'Take back'), 'Place the green');
    await player.select(table, () => true);
  },
  async playCard(player, { card, direction }, channel, discord) {
    const before = tableIn(channel);
    const panel = await player.click(await player.click(before, 'My cards'), ({ label }) =>
      label.startsWith(cardName(english, card)),
    );
    const asked = panel.text.includes('Whose ball?')
      ? await player.click(panel, () => true)
      : panel;
    if (direction) await player.click(asked, () => true);
    await discord.until(
      () => JSON.stringify(tableIn(channel).buttons) !== JSON.stringify(before.buttons),
    );
  },
};

describe.each([
  ['commands', byCommands],
  ['buttons', byButtons],
])('by %s alone', (_, way) => {
  test.each([1, 2, 5])(
    '%i play a hand-built hole and a surprise, with cards, to the leaderboard',
    async (seats) => {
      const bot = await openBot();
      const channel = bot.discord.addChannel();
      const players = await beginGolf(bot, channel, seats, { holes: 2 });
      const { id } = bot.session(channel);
      await way.build(players[0], channel);
      expect(viewIn(bot, channel)).toMatchObject({
        phase: { kind: 'aim' },
        hole: { tiles: { length: 2 } },
      });

      let cardsPlayed = 0;
      while (bot.session(channel)) {
        const { active } = viewIn(bot, channel);
        const view = viewIn(bot, channel, active);
        const play = view.hand.plays.find(({ card }) => card !== 'power');
        const { logLength } = bot.session(channel);
        if (play) cardsPlayed++;
        await (play
          ? way.playCard(players[active], play, channel, bot.discord)
          : way.move(view, players[active], channel));
        expect(bot.read(({ games }) => games.byId(id)).logLength).toBeGreaterThan(logLength);
      }
      expect(cardsPlayed).toBeGreaterThan(0);

      await bot.discord.until(
        () => tableIn(channel).text.includes('🏁') && channel.messages().length === 1,
      );
      expect(tableIn(channel).files.map(({ filename }) => filename)).toEqual(['result.png']);
      const { session, log } = bot.read(({ games }) => ({
        session: games.byId(id),
        log: games.log(id),
      }));
      expect(replay(golfEngine, { ...session, seats }, log)).toEqual(session.state);

      const board = await players[0].command('leaderboard', { game: 'golf' });
      for (const { seat, place } of golfEngine.outcome(session.state).finishes) {
        const wins = place === 1 && seats > 1 ? '1 win' : '0 wins';
        expect(board.text).toContain(`**${players[seat].name}** · ${wins} in 1 game`);
      }
    },
  );
});

test('a turn shows its odds, and is only for its player', async () => {
  const bot = await openBot();
  const channel = bot.discord.addChannel();
  const [ann, bob] = await beginGolf(bot, channel, 2, { course: 'random' });
  const table = tableIn(channel);
  expect(table.text).toContain('**Ann** to play');
  const before = bot.session(channel);
  expect(await bob.click(table, 'E')).toMatchObject({
    ephemeral: true,
    text: expect.stringContaining('is for Ann'),
  });
  expect((await bob.command('golf shot', { club: '9i', direction: 'NE' })).text).toContain(
    'not your turn',
  );
  const odds = await bob.command('golf odds', { club: 'nine iron', direction: 'ne' });
  expect(odds).toMatchObject({
    ephemeral: true,
    files: { length: 1 },
    text: expect.stringContaining('9 Iron, north-east'),
  });
  expect(bot.session(channel)).toEqual(before);

  const aimed = await ann.click(await ann.click(table, 'E'), /^Wood/);
  expect(aimed.text).toMatch(
    /Wood, east:\*\* green .* water .* out of bounds .*no curve is steered/,
  );
  const answers = await Promise.all([
    ann.click(aimed, 'Let it fly'),
    ann.click(aimed, 'Let it fly'),
  ]);
  expect(answers[0].text).toContain('Wood: ');
  expect(answers[1]).toMatchObject({
    ephemeral: true,
    text: expect.stringContaining('nothing changed'),
  });
  expect(bot.session(channel).logLength).toBe(3);
});

test('hands stay private, and every look works', async () => {
  const bot = await openBot();
  const channel = bot.discord.addChannel();
  const [ann] = await beginGolf(bot, channel, 2, { course: 'random' });
  const hand = await ann.command('golf hand');
  expect(hand.ephemeral).toBe(true);
  for (const card of viewIn(bot, channel, 0).hand.cards) {
    expect(hand.text).toContain(cardName(english, card));
    expect(
      JSON.stringify(channel.messages().map(({ text, buttons }) => [text, buttons])),
    ).not.toContain(cardName(english, card));
  }
  expect(labels(await ann.click(hand, /Stop for cards/))).toContain('Stop for cards: off');
  const onlooker = channel.addPlayer('Eve');
  for (const look of ['course', 'scorecard', 'rules']) {
    expect(await onlooker.command(`golf ${look}`)).toMatchObject({
      ephemeral: true,
      files: { length: 1 },
    });
  }
  expect((await onlooker.command('america place', { state: 'TX' })).text).toContain(
    '`/golf table`',
  );
});

test('when a player leaves on their turn the next one plays, until one is left', async () => {
  const bot = await openBot();
  const channel = bot.discord.addChannel();
  const [ann, bob] = await beginGolf(bot, channel, 3);
  await ann.command('golf leave');
  await bot.discord.until(() => tableIn(channel).text.includes('**Bob** builds the hole'));
  await bob.click(tableIn(channel), 'Surprise me');
  await bob.command('golf leave');
  await bot.discord.until(() => tableIn(channel).text.includes('**Cy** is the last at the table'));
  expect(tableIn(channel).text.match(/\(left\)/g)).toHaveLength(2);
});

test('killed in mid-flight, the bot comes back with the ball in the air and the buttons working', async () => {
  const discord = await standIn();
  const folder = tempFolder();
  const first = await spawnLiveBot(discord, folder);
  const channel = discord.addChannel();
  const players = await beginGolf(first, channel, 2, { course: 'random' });
  for (
    let view = viewIn(first, channel);
    view.phase.kind !== 'flight';
    view = viewIn(first, channel)
  ) {
    const player = players[view.active];
    if (view.phase.kind !== 'aim') await typeGolf(view, player);
    else
      await player.click(
        await player.command('golf shot', { ...sensibleShot(view), club: 'wood' }),
        'Roll',
      );
  }
  const inTheAir = viewIn(first, channel);
  const table = tableIn(channel);
  await first.kill('SIGKILL');

  const second = await spawnLiveBot(discord, folder);
  expect(viewIn(second, channel)).toEqual(inTheAir);
  const answer = await players[inTheAir.active].click(table, 'Roll');
  expect(answer.id).toBe(table.id);
  const { events } = viewIn(second, channel).story;
  expect(events.slice(0, inTheAir.story.events.length)).toEqual(inTheAir.story.events);
  expect(events.length).toBeGreaterThan(inTheAir.story.events.length);
});

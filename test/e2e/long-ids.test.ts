import { expect, test } from 'vitest';
import { gameCommand } from '../../commands/shared/game-command.js';
import { DAY, HOUR } from '../../src/engine/time.js';
import { GAME_COMMANDS } from '../../src/games/index.js';
import { pig } from '../pig/command.js';
import { beginAmerica } from '../support/america.js';
import { openBot } from '../support/bot.js';

const MAP = { id: 'ø'.repeat(99), name: 'Long', title: 'A long map' };
const { engine, presentation } = pig.game;
const withLongMap = gameCommand(
  {
    engine,
    presentation: {
      ...presentation,
      startOptions: [
        {
          kind: 'choice',
          name: 'land',
          description: () => 'Map',
          choices: [{ name: () => 'Long', value: MAP.id }],
        },
      ],
      readOptions: ({ land }) => ({ target: 20, land }),
      standings: (t) => ({ ...presentation.standings(t), maps: [MAP] }),
    },
  },
  [],
);

const open = () => openBot({ gameCommands: [...GAME_COMMANDS, withLongMap] });

test('Replace carries an option of any length', async () => {
  const bot = await open();
  const channel = bot.discord.addChannel();
  await beginAmerica(bot, channel, ['Ann', 'Bob'], { pace: 'untimed' });
  await bot.discord.advance(HOUR);
  const eve = channel.addPlayer('Eve');
  await eve.click(await eve.command('pig start', { land: MAP.id }), 'End it and start mine');
  expect(bot.session(channel).options).toEqual({ target: 20, land: MAP.id });
});

test("so do a board's menu and buttons, until they are a month old or their owner is erased", async () => {
  const { discord, read } = await open();
  const channel = discord.addChannel();
  const [ann, bob] = [channel.addPlayer('Ann'), channel.addPlayer('Bob')];
  const anns = await ann.select(await ann.command('leaderboard'), MAP.title);
  const bobs = await bob.command('leaderboard', { game: 'pig' });
  expect((await ann.click(anns, 'Rating')).text).toContain('A long map\n-# Rating');

  await ann.click(await ann.command('dicebag forget-me'), 'Erase my data');
  expect((await ann.click(anns, 'Rating')).text).toContain('not one I know');
  expect((await bob.click(bobs, 'Rating')).text).toContain('A long map');
  await discord.advance(31 * DAY);
  // Old ids go with the next heartbeat.
  await discord.until(() => !read(({ longIds }) => longIds.find(bobs.buttons[0].custom_id)));
});

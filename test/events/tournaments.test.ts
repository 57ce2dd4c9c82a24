import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MINUTE } from '../../src/engine/time.js';
import { hasDieToPlay, tableIn } from '../support/america.js';
import { exported, openTournament, playTables, runTournament } from '../support/tournament.js';

test.each([
  ['america', 2, { rounds: 2 }],
  ['golf', 2, { rounds: 2 }],
  ['america', 5, { rounds: 2, pace: 'own' }],
  ['golf', 5, { rounds: 2 }],
])(
  'a tournament of %s for %i finishes, with no-shows and restarts',
  async (game, size, options) => {
    await runTournament(game, size, options);
  },
);

test('only an organizer creates, begins or cancels one, and a missing permission is named at once', async () => {
  const {
    discord,
    channel,
    organizer,
    card,
    players: [ann],
    current,
  } = await openTournament(2, { game: 'golf' });
  for (const refusal of [
    await ann.command('tournament create', { game: 'golf' }),
    await ann.click(card, 'Begin'),
    await ann.command('tournament cancel'),
  ])
    expect(refusal.text).toContain('Manage Events');
  const bare = discord.addChannel({
    permissions: ['ViewChannel', 'SendMessages', 'SendMessagesInThreads', 'CreatePublicThreads'],
  });
  expect(
    (await bare.addPlayer(organizer).command('tournament create', { game: 'golf' })).text,
  ).toContain('**Attach Files**');
  expect(
    (await organizer.command('tournament create', { game: 'golf', pace: 'own' })).text,
  ).toContain('`pace:own`');

  await organizer.command('tournament begin');
  await discord.idle();
  await organizer.click(await organizer.command('tournament cancel'), 'Call it off');
  await discord.idle();
  expect([current().status, discord.latest(card).buttons]).toEqual(['cancelled', []]);
  expect(tableIn(channel.threads()[0]).text).toContain('ended early');
});

test('a table has no hints, votes or latecomers, and its ping opens the controls', async () => {
  const {
    discord,
    channel,
    organizer,
    players: [ann],
  } = await openTournament(3, { game: 'america' });
  await organizer.command('tournament begin');
  await discord.idle();
  expect(hasDieToPlay(await ann.click(tableIn(channel), 'Play now'))).toBe(true);

  const [thread] = channel.threads();
  expect((await thread.addPlayer(ann).command('america hint')).text).toContain('no hints');
  expect((await thread.addPlayer(ann).command('america end')).text).toContain("tournament's table");
  expect((await thread.addPlayer('Zed').command('america join')).text).toContain(
    "tournament's table",
  );
});

test('a deleted thread is a draw, a leaver scores nothing, and a tie stands', async () => {
  const { discord, channel, organizer, players, current } = await openTournament(3, {
    game: 'golf',
    rounds: 1,
  });
  await organizer.command('tournament begin');
  await discord.idle();
  await players[0].click(await players[0].command('tournament leave'), 'Leave anyway');
  await discord.idle();
  channel.threads()[0].delete();
  await discord.idle();

  expect(current().status).toBe('finished');
  expect((await exported(organizer)).map(({ Place, Name, Total }) => [Place, Name, Total])).toEqual(
    [
      ['1', 'Player1', '6'],
      ['1', 'Player2', '6'],
      ['3', 'Player0', '0'],
    ],
  );
  expect((await players[1].command('stats')).files[0].description).toContain('titles won 1');
});

test.each([
  ['america', '50'],
  ['golf', '0'],
])('in %s, a leaver who joins again before the round ends plays the next', async (game, score) => {
  const { bot, discord, organizer, players, current } = await openTournament(3, {
    game,
    rounds: 2,
    ...(game === 'golf' && { holes: 1 }),
  });
  const [ann] = players;
  await organizer.command('tournament begin');
  await discord.idle();
  await ann.click(await ann.command('tournament leave'), 'Leave anyway');
  expect((await ann.command('tournament join')).text).toContain('You are in.');
  expect((await ann.command('tournament join')).text).toContain('already');
  playTables(bot, players);
  await discord.idle();
  await discord.advance(MINUTE);

  expect(current().round).toBe(2);
  expect(bot.read(({ games }) => games.openWith(ann.id))).toHaveLength(1);
  expect((await exported(organizer)).at(-1)).toMatchObject({ Name: ann.name, 'Round 1': score });
});

test('the export keeps every name as text, in any script, and follows the language of its reader', async () => {
  const names = ['=1+1', '@SUM(A1)', '007', '大翔, "Ōtani"', 'Дмитрий'];
  const { organizer } = await openTournament(
    5,
    { game: 'golf', name: '@everyone **cup**' },
    (n) => names[n],
  );

  const { files } = await organizer.command('tournament export');
  expect([...files[0].bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect((await exported(organizer)).map(({ Name }) => Name)).toEqual([
    "'=1+1",
    "'@SUM(A1)",
    "'007",
    ...names.slice(3),
  ]);
  expect(organizer.sees()[0].text).toContain('@\u200beveryone \\*\\*cup');
  organizer.setLocale('de');
  expect((await organizer.command('tournament export')).files[0].bytes.toString()).toContain(
    ';Дмитрий;',
  );
});

test('my-data lists a tournament, and forget-me leaves it whole for the others', async () => {
  const { bot, discord, organizer, players, current } = await openTournament(
    3,
    { game: 'golf', rounds: 2, holes: 1 },
    (n) => ['Zebulon', 'Bob', 'Cy'][n],
  );
  await organizer.command('tournament begin');
  await discord.idle();
  playTables(bot, players);
  await discord.idle();
  const data = JSON.parse((await players[0].command('dicebag my-data')).files[0].bytes.toString());
  expect([data.tournaments.length, data.tournamentRounds.length]).toEqual([1, 1]);

  await players[0].click(await players[0].command('dicebag forget-me'), 'Erase my data');
  await discord.advance(MINUTE);
  playTables(bot, players);
  await discord.idle();

  expect(current().status).toBe('finished');
  expect(await exported(organizer)).toHaveLength(3);
  for (const trace of ['Zebulon', players[0].id])
    expect(readFileSync(bot.databasePath).includes(trace)).toBe(false);
});

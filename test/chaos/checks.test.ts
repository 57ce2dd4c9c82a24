import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { NOBODY } from '../../playground/stand-in/mentions.js';
import { openBot, tempFolder } from '../support/bot.js';
import { openDiscord } from '../support/discord.js';
import { beginGolf, typeGolf, viewIn } from '../support/golf.js';
import { audit } from './audit.js';
import { errorsOf, isRude, showsLatest } from './conduct.js';
import { controlsOf } from './party.js';
import { Run } from './run.js';

async function oneGame() {
  const discord = await openDiscord();
  onTestFinished(() => discord.close());
  discord.tolerate('unanswered', 'lateAnswer');
  const plan = { seed: 'tampering', games: 1, kills: 0, actionsPerLife: 0, actionsPerTrouble: 0 };
  const run = new Run(discord, plan);
  await run.open();
  return run;
}

test('each check of the chaos run finds the damage that it is there for', async () => {
  const run = await oneGame();
  const { bot, discord, parties } = run;
  const { id } = bot.store.games.openIn(parties[0].channel.id);
  const [lobby] = parties[0].seen;
  expect(await run.playOut()).toEqual([]);
  expect(await run.tablesBehind()).toEqual([]);
  const session = bot.store.games.byId(id);
  const table = discord.standIn.world.state.messages[bot.store.tableMessages.idOf(id)];
  await bot.stop('SIGTERM');

  function faultsAfter(sql: string, receipts = run.receipts.all) {
    const copy = join(tempFolder(), 'copy.db');
    copyFileSync(bot.path, copy);
    new Sqlite(copy).exec(sql).close();
    const { faults } = audit(copy, { receipts, hurried: [] });
    return Object.keys(faults).filter((name) => faults[name].length > 0);
  }
  const acknowledged = run.receipts.all.findLast(({ accepted }) => accepted);
  const again = `INSERT INTO moves (game_id, number, seat, kind, move, made_at)
    SELECT game_id, MAX(number) + 1, seat, kind, move, made_at FROM moves`;

  expect(faultsAfter('')).toEqual([]);
  expect(faultsAfter('DELETE FROM moves WHERE number >= 10')).toContain('lost');
  expect(faultsAfter('', [...run.receipts.all, { ...acknowledged }])).toEqual(['lost']);
  expect(faultsAfter(again)).toContain('unasked');
  expect(faultsAfter(`UPDATE games SET state = json_set(state, '$.players[0].step', 0)`)).toEqual([
    'misreplayed',
  ]);
  expect(faultsAfter('DELETE FROM results WHERE seat = 0')).toEqual(['miscounted']);
  expect(faultsAfter('UPDATE results SET score = score + 1')).toEqual(['miscounted']);
  expect(
    faultsAfter(`CREATE TEMP TABLE twice AS SELECT * FROM results;
      UPDATE twice SET seat = seat + 50; INSERT INTO results SELECT * FROM twice`),
  ).toEqual(['miscounted']);
  expect(faultsAfter(`PRAGMA foreign_keys = OFF; UPDATE results SET game_id = 'x'`)).toContain(
    'corrupt',
  );

  expect(showsLatest(session, lobby)).toBe(false);
  expect(showsLatest(session, { ...table, components: lobby.components })).toBe(false);
  expect(showsLatest(session, undefined)).toBe(false);

  const ping = { ...table, mentions: { ...NOBODY, users: ['7'] } };
  const reminder = { ...ping, components: [{ components: [{ label: 'Play now' }] }] };
  expect(isRude(table, [], false)).toBe(false);
  expect(isRude(ping, ['7'], false)).toBe(true);
  expect(isRude(reminder, ['7'], false)).toBe(false);
  expect(isRude(reminder, ['7'], true)).toBe(true);
  expect(isRude(reminder, ['8'], false)).toBe(true);
  expect(isRude({ ...ping, content: '🔁 <@7>: the game is over.' }, [], false)).toBe(false);
  expect(isRude({ ...ping, content: '🔁 <@8>: the game is over.\n<@7> won.' }, ['7'], false)).toBe(
    true,
  );
  expect(isRude({ ...table, content: 'Winner: @everyone' }, [], false)).toBe(true);

  const [life] = bot.lives;
  const logging = (name: string) => ({
    ...life,
    stdout: `${JSON.stringify({ level: 50, err: { name } })}\n`,
  });
  expect(errorsOf(life)).toEqual([]);
  expect(errorsOf(logging('DiscordAPIError[10062]'))).toEqual([]);
  expect(errorsOf(logging('TypeError'))).toHaveLength(1);
  expect(errorsOf({ ...life, crashed: true })).toHaveLength(1);
});

test('a game that the bot will not move on is reported as unfinished', async () => {
  const run = await oneGame();
  run.bot.database.exec(
    `CREATE TRIGGER wedge BEFORE INSERT ON moves BEGIN SELECT RAISE(ABORT, 'wedged'); END`,
  );

  expect(await run.playOut(3)).toHaveLength(1);
  await run.bot.stop('SIGTERM');
});

test('a move in a daily, which has no channel, is held to its receipt too', async () => {
  const { bot, parties, receipts } = await oneGame();
  const [{ onlooker, channel, panels }] = parties;
  await receipts.type(onlooker, channel.id, { name: 'america daily', options: {} });
  const panel = panels.get(onlooker);
  await receipts.click(onlooker, panel, controlsOf(panel)[0]);
  await bot.stop('SIGTERM');

  const evidence = { receipts: receipts.all, hurried: [] };
  expect(audit(bot.path, evidence)).toMatchObject({
    faults: { lost: [], unasked: [] },
    figures: { moves: 1, acknowledged: 1 },
  });
  const withoutClick = { ...evidence, receipts: receipts.all.slice(0, -1) };
  expect(audit(bot.path, withoutClick).faults.unasked).toHaveLength(1);
});

test('a planned shot needs a receipt for its plan, and none when the bot plays it', async () => {
  const bot = await openBot();
  const channel = bot.discord.addChannel();
  const [ann, bob] = await beginGolf(bot, channel, 2, { course: 'random' });
  await bot.discord.idle();
  const table = channel.messages().at(-1);
  await bob.click(await bob.click(table, 'Plan ahead'), 'Play it on my turn');
  while (viewIn(bot, channel).active === 0) await typeGolf(viewIn(bot, channel), ann);
  await bot.discord.advance(10_000);
  const { id } = bot.session(channel);
  const log = bot.read(({ games }) => games.log(id));
  const shot = log.findIndex(({ seat, move }) => seat === 1 && move.kind === 'roll');

  const { unasked } = audit(bot.databasePath, { receipts: [], hurried: [] }).faults;
  expect(shot).toBeGreaterThan(0);
  expect(unasked.map((fault) => fault.split(' ')[1])).toEqual(
    log.flatMap((_, number) => (number === shot ? [] : `#${number}`)),
  );
});

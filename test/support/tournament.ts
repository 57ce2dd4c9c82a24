import Sqlite from 'better-sqlite3';
import Papa from 'papaparse';
import { expect } from 'vitest';
import { seededDice } from '../../src/engine/dice.js';
import { range, sum } from '../../src/engine/lists.js';
import { conclude } from '../../src/engine/thought.js';
import { DAY, MINUTE } from '../../src/engine/time.js';
import { CALL_DELAY } from '../../src/events/tournaments/rounds.js';
import { americaEngine } from '../../src/games/america/engine.js';
import { golfEngine } from '../../src/games/golf/engine.js';
import { Sessions } from '../../src/sessions/sessions.js';
import { openBot } from './bot.js';

export async function openTournament(size: number, options: object, nameAt = (n) => `Player${n}`) {
  const bot = await openBot({ warnings: 'expected' });
  const channel = bot.discord.addChannel();
  const organizer = channel.addPlayer('Olga', { events: true });
  const card = await organizer.command('tournament create', options);
  const players = range(size).map((n) => channel.addPlayer(nameAt(n), { username: `user${n}` }));
  for (const player of players) await player.click(card, 'Join');
  const current = () => bot.read(({ tournaments }) => tournaments.latestIn(channel.guildId, 1)[0]);
  return { bot, discord: bot.discord, channel, organizer, card, players, current };
}

/** Behind the bot's back, everyone but the absent makes all the moves that they can, each in their own way. */
export function playTables(bot, players, absent = []) {
  bot.read((store) => {
    const sessions = new Sessions(store, [americaEngine, golfEngine], () =>
      bot.discord.standIn.world.clock.now(),
    );
    const ids = new Set(
      players.flatMap(({ id }) => store.games.openWith(id).map((game) => game.id)),
    );
    store.transaction(() => {
      for (const id of ids) {
        const random = seededDice(id, 'moves');
        for (let session = sessions.byId(id); session.status === 'playing'; ) {
          const engine = sessions.engineFor(session.kind);
          const seat = engine
            .awaited(session.state)
            .seats.find((one) => !absent.some(({ id }) => id === session.seats[one].userId));
          if (seat === undefined) break;
          const move = conclude(engine.think(engine.view(session.state, seat), 'easy', random));
          session = sessions.play(id, session.seats[seat].userId, move).value;
        }
      }
    });
  });
}

export async function exported(player) {
  const { files } = await player.command('tournament export');
  return Papa.parse(files[0].bytes.toString(), { header: true, skipEmptyLines: true }).data;
}

/** Runs one to its end with no-shows and restarts, and checks it against a count from the games' own results. */
export async function runTournament(
  game: string,
  size: number,
  options: { rounds: number; pace?: string },
) {
  const { bot, discord, channel, organizer, card, players, current } = await openTournament(size, {
    game,
    ...options,
    ...(game === 'golf' && { holes: 1 }),
  });
  const absent = players.filter((_, n) => n % 16 === 1);
  await organizer.click(card, 'Begin');
  for (let step = 0; current().status !== 'finished'; step++) {
    expect(step).toBeLessThan(100);
    await discord.idle();
    await discord.advance(CALL_DELAY);
    if (step % 4 === 1) await bot.restart();
    playTables(bot, players, absent);
    await discord.advance(
      options.pace === 'own' && current().status === 'playing' && step === 0 ? DAY : 2 * MINUTE,
    );
  }
  await discord.idle();

  const database = new Sqlite(bot.databasePath, { readonly: true });
  const results = database
    .prepare('SELECT * FROM results JOIN games ON id = game_id ORDER BY created_at')
    .all();
  database.close();
  const played = new Set(results.map(({ created_at }) => created_at)).size;
  expect(played).toBe(size === 2 ? 1 : options.rounds);
  const totals = players.map(({ id, name }) => {
    const own = results.filter(({ user_id }) => user_id === id);
    if (game === 'america')
      return [name, sum(own.map(({ score }) => score)) + 50 * (played - own.length)];
    const points = own.map(({ game_id, place, ending }) => {
      const table = results.filter((other) => other.game_id === game_id && other.user_id !== id);
      const halves = sum(
        table.map((other) => (other.place > place ? 2 : other.place === place ? 1 : 0)),
      );
      return ending === 'finished' ? (6 * halves) / table.length : 0;
    });
    return [name, sum(points)];
  });
  const rows = await exported(organizer);
  expect(Object.fromEntries(rows.map(({ Name, Total }) => [Name, Number(Total)]))).toEqual(
    Object.fromEntries(totals),
  );
  const inOrder = rows.map(({ Total }) => Number(Total));
  expect(inOrder).toEqual(inOrder.toSorted((a, b) => (game === 'america' ? a - b : b - a)));

  for (const player of players) {
    // A short hole can be over before a no-show's third miss, and then they are seated again.
    const own = results.filter(({ user_id }) => user_id === player.id);
    const lost = own.findIndex(({ ending }) => ending !== 'finished');
    if (!absent.includes(player)) expect(lost, player.name).toBe(-1);
    else if (game === 'america') expect(lost, player.name).toBe(0);
    const pings = channel.messages().filter(({ pinged }) => pinged.users.includes(player.id));
    expect(pings.length, player.name).toBe(lost === -1 ? played : lost + 1);
  }
  // All the tables of a round have the same holes, and no two rounds do.
  if (game === 'golf') expect(new Set(results.map(({ options }) => options)).size).toBe(played);
  const pictures = channel.messages().flatMap(({ files }) => files.map(({ filename }) => filename));
  expect(pictures).toEqual([
    ...Array(size === 2 ? 1 : played - 1).fill('standings.png'),
    'podium.png',
  ]);
  expect(channel.messages().at(-1).text).toContain(`**${rows[0].Name}**`);
  expect(bot.warned).toEqual([]);
}

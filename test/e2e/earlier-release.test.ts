// version-3.db was left by the release of schema 3, with games of America rules 1 and golf rules 1
// and 2 in progress. version-3.json has the messages that it had posted, some taps on them, and
// what those taps did under that release. Neither is ever edited or made again.
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { pastGameOf } from '../../commands/shared/past-games.js';
import { Clock } from '../../playground/stand-in/clock.js';
import { replay } from '../../src/engine/log.js';
import { conclude } from '../../src/engine/thought.js';
import { GAME_COMMANDS } from '../../src/games/index.js';
import { english } from '../../src/locale/catalogue.js';
import { parseCustomId } from '../../src/screens/custom-id.js';
import { gameOf } from '../../src/screens/presentation.js';
import { Sessions } from '../../src/sessions/sessions.js';
import { Store } from '../../src/store/store.js';
import { openBot, tempFolder } from '../support/bot.js';
import { openDiscord } from '../support/discord.js';
import { see } from '../support/seen-message.js';

const DATABASE = new URL('../fixtures/version-3.db', import.meta.url);
const POSTED = JSON.parse(
  readFileSync(new URL('../fixtures/version-3.json', import.meta.url), 'utf8'),
);
const GAMES = GAME_COMMANDS.map(({ game }) => game);

function openCopy(fixture = DATABASE) {
  const path = join(tempFolder(), 'dicebag.db');
  copyFileSync(fixture, path);
  const store = new Store(path);
  const database = new Sqlite(path);
  onTestFinished(() => {
    database.close();
    store.close();
  });
  return { store, database, ids: database.prepare('SELECT id FROM games').pluck().all() };
}

test('buttons posted under schema 3 do what they did then', async () => {
  const discord = await openDiscord({ clock: new Clock(POSTED.at) });
  const { world } = discord.standIn;
  Object.assign(world.state, structuredClone(POSTED.world));
  // The stand-in of that release had neither groups nor hidden channels.
  for (const channel of Object.values(world.state.channels))
    Object.assign(channel, { hiddenFrom: [], recipientIds: [] });
  // The years since the fixture was made are not an outage.
  const lastBeat = openCopy().store.schedule.lastHeartbeat();
  const { databasePath } = await openBot({ discord, database: DATABASE, wallTime: () => lastBeat });
  const database = new Sqlite(databasePath);
  onTestFinished(() => void database.close());
  // A computer's moves, in the one game of three, are its own affair.
  const gamesIn = database
    .prepare(
      `SELECT format('%s, rules %d, %d seats', status, rules_version, count(*)) ||
         iif(count(*) = 3 AND status = 'playing', '', format(', %d moves', log_length))
       FROM games JOIN seats ON game_id = id WHERE channel_id = ? GROUP BY id ORDER BY games.rowid`,
    )
    .pluck();

  for (const { name, userId, messageId, customId, values, answer, leaves } of POSTED.taps) {
    const message = see(world, POSTED.world.messages[messageId]);
    const player = discord.playerIn(message.channelId, userId);
    const { ephemeral, id, text } = await player.clickRaw(message, customId, values);
    await discord.idle();
    expect(text, name).not.toContain('nothing changed');
    expect({ ephemeral, inPlace: id === messageId }, name).toEqual(answer);
    expect(gamesIn.all(message.channelId), name).toEqual(leaves);
  }
  expect(POSTED.taps.length).toBeGreaterThan(30);
});

test("every game's control that was posted under schema 3 is still understood", () => {
  const { store } = openCopy();
  const presses = Object.values(POSTED.world.messages)
    .flatMap(({ components }) => components.flatMap((row) => row.components))
    .flatMap(({ custom_id, options = [{}] }) =>
      options.map(({ value }) => ({ ...parseCustomId(custom_id), value })),
    )
    .filter(({ action }) => action === 'press');
  const strange = presses.filter(({ args: [id, _seat, _step, ...args], value }) => {
    return !gameOf(GAMES, store.games.byId(id).kind).presentation.press(args, value);
  });
  expect([presses.length > 100, strange]).toEqual([true, []]);
});

test.each([
  [1, ['america 1', 'golf 1']],
  [3, ['america 1', 'golf 1', 'golf 2']],
])(
  'games of schema %i are played to the end under their own rules, and replay to their results',
  (schema, rules) => {
    const { store, ids, database } = openCopy(
      new URL(`../fixtures/version-${schema}.db`, import.meta.url),
    );
    const scoreOf = database
      .prepare('SELECT score FROM results WHERE game_id = ? AND seat = ?')
      .pluck();
    const sessions = new Sessions(
      store,
      GAMES.map(({ engine }) => engine),
      () => POSTED.at,
    );
    const versions = new Set();
    for (const id of ids) {
      let session = sessions.byId(id);
      if (session.state === null) continue;
      const { engine } = gameOf(GAMES, session.kind);
      const replayed = () =>
        replay(engine, { ...session, seats: session.seats.length }, store.games.log(id));
      expect(replayed()).toEqual(session.state);
      store.transaction(() => {
        while (session.status === 'playing') {
          const [seat] = engine.awaited(session.state).seats;
          const move = engine.plainMove(engine.view(session.state, seat));
          session = sessions.play(id, session.seats[seat].userId, move).value;
        }
      });
      expect([session.status, replayed()]).toEqual(['finished', session.state]);
      const game = gameOf(GAMES, session.kind);
      for (const { seat, score } of engine.outcome(session.state).finishes) {
        const past = pastGameOf({ store, games: GAMES }, session, seat, english);
        const screens = conclude(game.presentation.replay(past)).steps.map(({ show }) => show());
        expect(screens.at(-1).text).toContain(
          game.presentation.describeScore(english, score, session.seats.length),
        );
        expect(scoreOf.get(id, seat)).toBe(score);
      }
      versions.add(`${session.kind} ${session.rulesVersion}`);
    }
    expect(versions).toEqual(new Set(rules));
  },
);

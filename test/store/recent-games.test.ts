import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { americaEngine } from '../../src/games/america/engine.js';
import { Sessions } from '../../src/sessions/sessions.js';
import { MOST_SEATS, RecentGames } from '../../src/store/recent-games.js';
import { Sql } from '../../src/store/sqlite/sql.js';
import { Store } from '../../src/store/store.js';
import { storeAt, tempFolder } from '../support/bot.js';

const person = (name) => ({ userId: name, name, username: name });

function gameUnderWay() {
  const path = join(tempFolder(), 'dicebag.db');
  const store = new Store(path);
  onTestFinished(() => store.close());
  const sessions = new Sessions(store, [americaEngine]);
  const options = { map: 'usa', powers: 'all', confirm: false };
  const setup = { kind: 'america', options, pace: 'live' };
  const { id } = sessions.hosting.open(
    setup,
    { guildId: 'g', channelId: 'c' },
    person('Ann'),
  ).value;
  sessions.join(id, person('Bob'));
  sessions.begin(id, person('Ann'));
  const stored = () => storeAt(path).read(({ games }) => games.byId(id));
  return { path, store, sessions, id, stored };
}

function move({ sessions, id }) {
  const view = americaEngine.view(sessions.byId(id).state, 0);
  return sessions.play(id, 'Ann', americaEngine.plainMove(view));
}

test('a game that was just saved is not read again, and is what the file holds', () => {
  const game = gameUnderWay();
  const saved = move(game).value;
  game.store.tableMessages.markShown(game.id, 'message', saved.revision);
  expect(game.store.games.byId(game.id)).toBe(saved);
  expect(game.store.games.openIn('c')).toBe(saved);
  expect(saved).toEqual(game.stored());
});

test.each([
  ['an outage', ({ store }) => store.schedule.extendAll(1000)],
  ['putting it off', ({ store, id }) => store.schedule.putOff(id, 1)],
  ['setting it aside', ({ store, id }) => store.games.setAside(id)],
  ['erasing a player', ({ store }) => store.people.erase('Bob')],
  ['erasing its server', ({ store }) => store.guilds.erase('g')],
  ['another process', ({ path }) => new Sqlite(path).exec(`UPDATE seats SET name = 'X'`).close()],
])('a change by %s is seen at once', (_, change) => {
  const game = gameUnderWay();
  const before = game.store.games.byId(game.id);
  change(game);
  expect(game.store.games.byId(game.id)).not.toEqual(before);
  expect(game.store.games.byId(game.id)).toEqual(game.stored());
});

test('a move that is rolled back is forgotten', () => {
  const game = gameUnderWay();
  const failing = () => {
    expect(move(game).ok).toBe(true);
    throw new Error('no room');
  };
  expect(() => game.store.transaction(failing)).toThrow('no room');
  expect(game.store.games.byId(game.id).logLength).toBe(0);
});

test('a game that is over takes no room', () => {
  const { store, sessions, id, stored } = gameUnderWay();
  const ended = sessions.close(id).value;
  expect(store.games.byId(id)).not.toBe(ended);
  expect(store.games.byId(id)).toEqual(stored());
});

test('past its room, the games that were kept first go', () => {
  const database = new Sqlite(gameUnderWay().path);
  onTestFinished(() => database.close());
  const recent = new RecentGames(new Sql(database));
  const crowded = (id) => ({ id, seats: Array(MOST_SEATS / 2) });
  expect(recent.get('a')).toBeUndefined();
  for (const id of ['a', 'b', 'a', 'c']) recent.keep(crowded(id));
  expect(['a', 'b', 'c'].map((id) => recent.get(id)?.id)).toEqual(['a', undefined, 'c']);
});

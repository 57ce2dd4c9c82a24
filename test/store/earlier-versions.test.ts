// test/fixtures holds a database from each released schema. They are never edited or made again.

import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { replay } from '../../src/engine/log.js';
import { americaEngine } from '../../src/games/america/engine.js';
import { americaPresentation } from '../../src/games/america/presentation.js';
import { golfEngine } from '../../src/games/golf/engine.js';
import { golfPresentation } from '../../src/games/golf/presentation.js';
import { english } from '../../src/locale/catalogue.js';
import { tableScreen } from '../../src/screens/table/table.js';
import { Sessions } from '../../src/sessions/sessions.js';
import { keepCopyBeforeMigrating, migrate } from '../../src/store/sqlite/migrate.js';
import { Store } from '../../src/store/store.js';
import { tempFolder } from '../support/bot.js';

const FIXTURES = new URL('../fixtures/', import.meta.url);
const GAMES = {
  america: { engine: americaEngine, presentation: americaPresentation },
  golf: { engine: golfEngine, presentation: golfPresentation },
};

test('a database of schema 1 opens whole, and its games are played to the end', () => {
  const name = 'version-1.db';
  const path = join(tempFolder(), name);
  copyFileSync(new URL(name, FIXTURES), path);
  const store = new Store(path);
  onTestFinished(() => store.close());
  const sessions = new Sessions(store, [americaEngine, golfEngine]);

  expect(store.guilds.defaults('server')).toEqual({ pace: 'slow' });
  expect(store.people.dataOf('ann').filter(({ place }) => place !== null)).toHaveLength(3);
  expect(sessions.begin(sessions.openIn('lobby').id, { userId: 'cy' }).ok).toBe(true);

  for (const channel of ['lobby', 'america', 'flight', 'design']) {
    let session = sessions.openIn(channel);
    const { engine } = GAMES[session.kind];
    expect(tableScreen(english, GAMES[session.kind], session).pictures).not.toEqual([]);
    while (session.status === 'playing') {
      const [seat] = engine.awaited(session.state).seats;
      const move = engine.plainMove(engine.view(session.state, seat));
      session = sessions.play(session.id, session.seats[seat].userId, move).value;
    }
    const deal = { ...session, seats: session.seats.length };
    expect(replay(engine, deal, store.games.log(session.id))).toEqual(session.state);
  }
  expect(store.people.dataOf('ann').filter(({ place }) => place !== null)).toHaveLength(5);
});

function upgrade(second: string) {
  const folder = tempFolder();
  const path = join(folder, 'dicebag.db');
  mkdirSync(join(folder, 'migrations'));
  const migrations = pathToFileURL(join(folder, 'migrations/'));
  const database = new Sqlite(path);
  onTestFinished(() => void database.close());
  writeFileSync(new URL('001.sql', migrations), 'CREATE TABLE a (n); INSERT INTO a VALUES (1)');
  migrate(database, migrations);
  writeFileSync(new URL('002.sql', migrations), second);
  keepCopyBeforeMigrating(database, path, migrations);
  return { path, database, run: () => migrate(database, migrations) };
}

const numberIn = (database) => database.prepare('SELECT n FROM a').pluck().get();

test('a copy is kept from before a migration', () => {
  const { path, database, run } = upgrade('UPDATE a SET n = 2');
  run();
  const copy = new Sqlite(`${path}.version-1`);
  expect([numberIn(copy), numberIn(database)]).toEqual([1, 2]);
  copy.close();
});

test('a migration that fails changes nothing', () => {
  const { database, run } = upgrade('UPDATE a SET n = 2; nonsense');
  expect(run).toThrow();
  expect([numberIn(database), database.pragma('user_version', { simple: true })]).toEqual([1, 1]);
});

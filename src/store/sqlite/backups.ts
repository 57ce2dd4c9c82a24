import {
  accessSync,
  constants,
  existsSync,
  renameSync,
  rmSync,
  statfsSync,
  writeFileSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import Sqlite from 'better-sqlite3';
import { type Database, isLocked } from './database.js';
import { migrate } from './migrate.js';

// What the `-wal` file may grow to between checkpoints.
const LEAST_ROOM_BYTES = 5_000_000;
const SUFFIXES = ['', '-wal', '-shm'];

/** Throws what the bot would meet on this path, and changes nothing. Counts the games, if any. */
export function examine(path: string): number | undefined {
  checkWritable(path);
  checkRoom(path);
  if (!existsSync(path)) {
    migrate(new Sqlite(':memory:'));
    return undefined;
  }
  return using(path, {}, (database) => {
    checkIntegrity(database);
    database.exec('BEGIN IMMEDIATE');
    try {
      migrate(database);
      return countGames(database);
    } finally {
      database.exec('ROLLBACK');
    }
  });
}

/** SQLite opens a file that it may not write to without complaint, and fails at the first move. */
export function checkWritable(path: string): void {
  accessSync(`${nearestExisting(dirname(resolve(path)))}/`, constants.W_OK);
  for (const file of SUFFIXES.map((suffix) => path + suffix).filter(existsSync))
    accessSync(file, constants.R_OK | constants.W_OK);
}

/** Writes the database, as of one instant, to a single checked file. Counts the games in it. */
export function backUp(path: string, file: string): number {
  return copy(path, file, countGames, () => undefined);
}

/** Whatever was at `path` moves to `asidePath`, once the backup is known to be good. */
export function restoreBackup(file: string, path: string, asidePath: string): number {
  const prepare = (database: Database): number => {
    migrate(database);
    // Their table messages have moved on since the backup, and must be shown again.
    database.exec(`UPDATE games SET shown_revision = -1 WHERE status IN ('lobby', 'playing')`);
    return countGames(database);
  };
  return copy(file, path, prepare, () => {
    // Left behind, the old log would be played into the restored file.
    for (const suffix of SUFFIXES) {
      if (existsSync(path + suffix)) renameSync(path + suffix, asidePath + suffix);
    }
  });
}

/** Every connection to a WAL database holds a shared lock for as long as it is open. */
export function isInUse(path: string): boolean {
  try {
    using(path, { timeout: 0 }, (database) => {
      database.pragma('locking_mode = EXCLUSIVE');
      database.exec('BEGIN EXCLUSIVE; ROLLBACK');
    });
    return false;
  } catch (error) {
    return isLocked(error);
  }
}

/** Through a draft, so that a copy cut short never bears the name of a whole one. */
function copy(
  from: string,
  to: string,
  finish: (draft: Database) => number,
  makeRoom: () => void,
): number {
  const draft = `${to}.${process.pid}.partial`;
  // Seeds are in it, and they tell the dice to come.
  writeFileSync(draft, '', { mode: 0o600 });
  try {
    // One read transaction. SQLite's backup API would start over at each move of a busy bot.
    using(from, { readonly: true }, (source) => source.prepare('VACUUM INTO ?').run(draft));
    const games = using(draft, {}, (database) => {
      checkIntegrity(database);
      checkIsOurs(database);
      return finish(database);
    });
    makeRoom();
    renameSync(draft, to);
    return games;
  } finally {
    rmSync(draft, { force: true });
  }
}

function using<Value>(
  path: string,
  options: Sqlite.Options,
  work: (database: Database) => Value,
): Value {
  const database = new Sqlite(path, { ...options, fileMustExist: true });
  try {
    return work(database);
  } finally {
    database.close();
  }
}

function checkRoom(path: string): void {
  const { bavail, bsize } = statfsSync(nearestExisting(resolve(path)));
  if (bavail * bsize < LEAST_ROOM_BYTES)
    throw new Sqlite.SqliteError('its disk is full', 'SQLITE_FULL');
}

function checkIntegrity(database: Database): void {
  const verdict = database.pragma('integrity_check(1)', { simple: true });
  if (verdict !== 'ok')
    throw new Sqlite.SqliteError(`it is damaged (${verdict})`, 'SQLITE_CORRUPT');
}

function checkIsOurs(database: Database): void {
  if (!database.prepare(`SELECT 1 FROM pragma_table_info('games') WHERE name = 'seed'`).get())
    throw new Error('it is not a Dicebag database');
}

function countGames(database: Database): number {
  return Number(database.prepare('SELECT count(*) FROM games').pluck().get());
}

function nearestExisting(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));
}

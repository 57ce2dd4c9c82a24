import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { keepCopyBeforeMigrating, migrate } from './migrate.js';

export type Database = Sqlite.Database;

// better-sqlite3 waits for a lock with the whole process blocked, so the wait is short and callers
// retry between other work. Start-up has nobody to keep waiting.
const LOCK_WAIT_MS = 20;
const START_LOCK_WAIT_MS = 10_000;

export function loadAddon(): void {
  new Sqlite(':memory:').close();
}

export function openDatabase(path: string): Database {
  mkdirSync(dirname(path), { recursive: true });
  const database = new Sqlite(path, { timeout: START_LOCK_WAIT_MS });
  try {
    database.pragma('synchronous = FULL');
    database.pragma('foreign_keys = ON');
    // What a person has had erased must not linger in the file's free pages.
    database.pragma('secure_delete = ON');
    // 4 MB in place of 16: the system caches the file as well.
    database.pragma('cache_size = -4000');
    keepCopyBeforeMigrating(database, path);
    migrate(database);
    database.pragma('journal_mode = WAL');
    database.pragma(`busy_timeout = ${LOCK_WAIT_MS}`);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

/** Returns whether it got to the end. What it leaves is safe in the `-wal` file, so it never throws for the disk. */
export function checkpoint(database: Database, mode: 'PASSIVE' | 'TRUNCATE'): boolean {
  try {
    return database.pragma(`wal_checkpoint(${mode})`, { simple: true }) === 0;
  } catch (error) {
    if (!isStorageFault(error)) throw error;
    return false;
  }
}

export function isLocked(error: unknown): boolean {
  return error instanceof Sqlite.SqliteError && error.code.startsWith('SQLITE_BUSY');
}

/** The same work may succeed later. */
export function isPassingFault(error: unknown): boolean {
  return (
    error instanceof Sqlite.SqliteError &&
    /^SQLITE_(BUSY|FULL|IOERR|READONLY|CANTOPEN)/.test(error.code)
  );
}

/** The file or its disk is at fault, and not what was asked of it. */
export function isStorageFault(error: unknown): boolean {
  return (
    isPassingFault(error) ||
    (error instanceof Sqlite.SqliteError && /^SQLITE_(CORRUPT|NOTADB)/.test(error.code))
  );
}

const RETRY_DELAYS_MS = [20, 50, 100, 200, 400, 800, 1600];

/** Runs `work` at once, and again between other work for as long as another process has the lock. */
export async function whenUnlocked<Value>(work: () => Value): Promise<Value> {
  for (const delay of RETRY_DELAYS_MS) {
    try {
      return work();
    } catch (error) {
      if (!isLocked(error)) throw error;
    }
    await sleep(delay);
  }
  return work();
}

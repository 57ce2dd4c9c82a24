import type { Shards } from '../store/shards.js';
import { checkWritable } from '../store/sqlite/backups.js';
import { Store } from '../store/store.js';
import { codeOf, messageOf, SetupError } from './errors.js';

export function openStore(path: string, shards?: Shards): Store {
  try {
    checkWritable(path);
    return new Store(path, shards);
  } catch (error) {
    throw databaseFault(path, error);
  }
}

/** What to do about a database that would not open. */
export function databaseFault(path: string, error: unknown): SetupError {
  const code = codeOf(error);
  if (code === 'ERR_DLOPEN_FAILED' || messageOf(error).includes('locate the bindings')) {
    return new SetupError(
      `SQLite's addon is not built for Node ${process.version}. Install Dicebag again as docs/operating.md shows, or run \`npm rebuild better-sqlite3\` in its folder.`,
    );
  }
  return new SetupError(`Cannot open the database ${path}: ${messageOf(error)}.${fixFor(code)}`);
}

function fixFor(code: string): string {
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(code))
    return ' Check DATABASE_PATH, or bring back a backup with `dicebag restore FILE`.';
  if (/^(SQLITE_FULL|ENOSPC)/.test(code)) return ' Free some disk space.';
  if (code.startsWith('SQLITE_BUSY')) return ' Close the program that is writing to it.';
  return code
    ? ' Set DATABASE_PATH to a file; this user must be able to write to it and its folder.'
    : '';
}

export function describeGames(count: number): string {
  return count === 1 ? '1 game' : `${count} games`;
}

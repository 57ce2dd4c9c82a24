import type { Shards } from '../store/shards.js';
import { checkWritable } from '../store/sqlite/backups.js';
import { loadAddon, whenUnlocked } from '../store/sqlite/database.js';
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

/** Two bots on the same shard would both answer every tap. */
export async function claimShards(store: Store, path: string): Promise<void> {
  const rival = await whenUnlocked(() => store.transaction(() => store.processes.claim()));
  if (rival === undefined) return;
  const { pid, host, startedAt, shards } = rival;
  const fix =
    shards.count + store.shards.count > 2
      ? `It runs SHARD_IDS=${shards.ids.join()} of SHARD_COUNT=${shards.count}. Stop it, or give this one the same count and other ids.`
      : 'Stop it first.';
  throw new SetupError(
    `Dicebag is already running on ${path}, as process ${pid} on ${host}, since ${new Date(startedAt).toISOString()}. ${fix}`,
  );
}

/** So that a verb does not blame its files for an addon that was built for another Node. */
export function checkAddon(path: string): void {
  try {
    loadAddon();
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

/** What to do about a database that has failed under a running bot. */
export function storageAdvice(error: unknown): string {
  return `The database failed: ${messageOf(error)}.${fixFor(codeOf(error))}`;
}

function fixFor(code: string): string {
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(code))
    return ' Check DATABASE_PATH, or bring back a backup with `dicebag restore FILE`.';
  if (/^(SQLITE_FULL|ENOSPC)/.test(code)) return ' Free some disk space.';
  if (code.startsWith('SQLITE_IOERR')) return ' Check that the disk has room, and is sound.';
  if (code.startsWith('SQLITE_BUSY')) return ' Close the program that is writing to it.';
  return code
    ? ' Set DATABASE_PATH to a file; this user must be able to write to it and its folder.'
    : '';
}

export function describeGames(count: number): string {
  return count === 1 ? '1 game' : `${count} games`;
}

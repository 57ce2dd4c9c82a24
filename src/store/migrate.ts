import { readdirSync, readFileSync } from 'node:fs';
import type { Database } from 'better-sqlite3';

const FOLDER = new URL('../../migrations/', import.meta.url);

/** Applies the files that the database lacks, all or none. `user_version` counts those it has. */
export function migrate(database: Database): void {
  const files = readdirSync(FOLDER)
    .filter((name) => name.endsWith('.sql'))
    .sort();
  const version = (): number => Number(database.pragma('user_version', { simple: true }));

  if (version() > files.length) {
    throw new Error('it was written by a newer Dicebag, and is untouched. Upgrade Dicebag');
  }
  if (version() === files.length) return;

  database
    .transaction(() => {
      // Read again under the lock: another process may have just migrated.
      for (const name of files.slice(version())) {
        database.exec(readFileSync(new URL(name, FOLDER), 'utf8'));
      }
      database.pragma(`user_version = ${files.length}`);
    })
    .immediate();
}

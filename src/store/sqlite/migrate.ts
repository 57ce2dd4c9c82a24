import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import type { Database } from 'better-sqlite3';

const FOLDER = new URL('../../../migrations/', import.meta.url);

/** Applies the files that the database lacks, all or none. `user_version` counts those it has. */
export function migrate(database: Database, folder = FOLDER): void {
  const files = migrationsIn(folder);
  if (versionOf(database) > files.length) {
    throw new Error('it was written by a newer Dicebag, and is untouched. Upgrade Dicebag');
  }
  if (versionOf(database) === files.length) return;

  database
    .transaction(() => {
      // Read again under the lock: another process may have just migrated.
      for (const name of files.slice(versionOf(database))) {
        database.exec(readFileSync(new URL(name, folder), 'utf8'));
      }
      database.pragma(`user_version = ${files.length}`);
    })
    .immediate();
}

/** The way back to the earlier Dicebag, which will refuse the migrated file. */
export function keepCopyBeforeMigrating(database: Database, path: string, folder = FOLDER): void {
  const version = versionOf(database);
  if (version === 0 || version >= migrationsIn(folder).length) return;
  const draft = `${path}.${process.pid}.partial`;
  writeFileSync(draft, '', { mode: 0o600 });
  try {
    database.prepare('VACUUM INTO ?').run(draft);
    // Another process may have migrated meanwhile, and then has made the true copy.
    if (versionOf(database) === version) renameSync(draft, `${path}.version-${version}`);
  } finally {
    rmSync(draft, { force: true });
  }
}

function migrationsIn(folder: URL): string[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.sql'))
    .sort();
}

function versionOf(database: Database): number {
  return Number(database.pragma('user_version', { simple: true }));
}

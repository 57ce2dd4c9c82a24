import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openDatabase } from '../../src/store/sqlite/database.js';
import { tempFolder } from '../support/bot.js';

test('a new database gets its folder, a write-ahead log and full syncs', () => {
  const database = openDatabase(join(tempFolder(), 'a/b/dicebag.db'));
  expect(database.pragma('journal_mode', { simple: true })).toBe('wal');
  expect(database.pragma('synchronous', { simple: true })).toBe(2);
  database.close();
});

test('a database from a newer version is refused untouched', () => {
  const path = join(tempFolder(), 'dicebag.db');
  const database = openDatabase(path);
  database.pragma('user_version = 999');
  database.close();
  const before = readFileSync(path);
  expect(() => openDatabase(path)).toThrow('newer Dicebag');
  expect(readFileSync(path)).toEqual(before);
});

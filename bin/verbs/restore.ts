import { existsSync, mkdirSync, realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { isInUse, restoreBackup } from '../../src/store/upkeep.js';
import { describeGames } from '../database.js';
import { messageOf } from '../errors.js';
import { type Environment, readLocalSettings, SetupError } from '../settings.js';

export function restore(env: Environment, file: string): void {
  const named = resolve(readLocalSettings(env).databasePath);
  const path = existsSync(named) ? realpathSync(named) : named;
  if (!existsSync(file)) throw new SetupError(`There is no file ${file}.`);
  if (isInUse(path)) throw new SetupError(`${path} is in use. Stop the bot, then run this again.`);

  const aside = `${path}.replaced-${new Date().toISOString().replaceAll(':', '')}`;
  try {
    mkdirSync(dirname(path), { recursive: true });
    console.log(`Restored ${describeGames(restoreBackup(file, path, aside))} to ${path}.`);
  } catch (error) {
    throw new SetupError(`Cannot restore ${file}: ${messageOf(error)}.`);
  }
  if (existsSync(aside)) console.log(`The database it replaced is kept as ${aside}.`);
}

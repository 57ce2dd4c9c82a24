import { existsSync, mkdirSync, realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { checkAddon, describeGames } from '../../src/app/database.js';
import { messageOf, SetupError } from '../../src/app/errors.js';
import { backUp, isInUse, restoreBackup } from '../../src/store/sqlite/backups.js';
import { type Environment, readLocalSettings } from '../settings.js';

export function backup(env: Environment, file: string): void {
  const path = resolve(readLocalSettings(env).databasePath);
  checkAddon(path);
  if (!existsSync(path)) {
    throw new SetupError(
      `There is no database at ${path}. Run this in the bot's folder, or set DATABASE_PATH.`,
    );
  }
  if (existsSync(file)) throw new SetupError(`${file} exists already. Name a new file.`);
  try {
    mkdirSync(dirname(file), { recursive: true });
    console.log(`Backed up ${describeGames(backUp(path, file))} from ${path} to ${file}.`);
  } catch (error) {
    throw new SetupError(
      `Cannot back up ${path} to ${file}: ${messageOf(error)}. Check that this user may write there, and run \`dicebag doctor\`.`,
    );
  }
}

export function restore(env: Environment, file: string): void {
  const named = resolve(readLocalSettings(env).databasePath);
  const path = existsSync(named) ? realpathSync(named) : named;
  checkAddon(path);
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

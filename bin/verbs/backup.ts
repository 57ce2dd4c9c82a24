import { existsSync, mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { backUp } from '../../src/store/upkeep.js';
import { describeGames } from '../database.js';
import { messageOf } from '../errors.js';
import { type Environment, readLocalSettings, SetupError } from '../settings.js';

export function backup(env: Environment, file: string): void {
  const path = resolve(readLocalSettings(env).databasePath);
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

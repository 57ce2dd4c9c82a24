import { resolve } from 'node:path';
import { type APIApplication, REST, Routes } from 'discord.js';
import { databaseFault, describeGames } from '../../src/app/database.js';
import { requestFault } from '../../src/app/discord-faults.js';
import { messageOf, redact, SetupError } from '../../src/app/errors.js';
import { examine } from '../../src/store/sqlite/backups.js';
import { type Environment, readLocalSettings, readSettings } from '../settings.js';

const CHECKS = { token: checkToken, database: checkDatabase, picture: checkPicture };

export async function doctor(env: Environment): Promise<void> {
  for (const [name, check] of Object.entries(CHECKS)) {
    const report = (verdict: string, text: string) =>
      console.log(`${verdict.padEnd(6)}${name.padEnd(10)}${redact(text)}`);
    try {
      report('ok', await check(env));
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      report('FAIL', error.message);
      process.exitCode = 1;
    }
  }
}

/** Over REST alone: it takes no interaction from a running bot, and spends none of its logins. */
async function checkToken(env: Environment): Promise<string> {
  const settings = readSettings(env);
  const { token, apiUrl, guildId } = settings;
  const rest = new REST({ retries: 0, ...(apiUrl && { api: apiUrl }) }).setToken(token);
  const get = (route: `/${string}`, applicationId?: string) =>
    rest.get(route).catch((error: unknown) => {
      throw requestFault(error, settings, applicationId);
    });

  const application = (await get(Routes.currentApplication())) as Partial<APIApplication> | null;
  const id = application?.id;
  if (id === undefined)
    throw new SetupError('What answered is not Discord. Check DISCORD_API_URL and the network.');
  if (application?.interactions_endpoint_url) {
    throw new SetupError(
      'Discord sends commands to another address. Clear Interactions Endpoint URL on the General Information page of your application.',
    );
  }
  if (guildId) await get(Routes.applicationGuildCommands(id, guildId), id);
  return `Discord knows it as ${application?.name}.`;
}

function checkDatabase(env: Environment): string {
  const path = resolve(readLocalSettings(env).databasePath);
  try {
    const games = examine(path);
    return games === undefined
      ? `${path} will be created at the first start.`
      : `${path} is sound and writable, and holds ${describeGames(games)}.`;
  } catch (error) {
    throw databaseFault(path, error);
  }
}

async function checkPicture(): Promise<string> {
  try {
    const { CANVAS_LIBRARY } = await import('../../src/drawing/canvas.js');
    const { drawTestPicture } = await import('../../src/drawing/test-picture.js');
    const drew = `drew a PNG of ${(await drawTestPicture()).length} bytes`;
    return CANVAS_LIBRARY === 'canvas'
      ? `node-canvas ${drew}.`
      : `The spare canvas ${drew}. For node-canvas, see Installing in docs/operating.md.`;
  } catch (error) {
    throw new SetupError(
      `Cannot draw: ${messageOf(error)}. Install Dicebag again on this machine, without --omit=optional.`,
    );
  }
}

import { join, parse } from 'node:path';
import { startPlayground } from '../../playground/start.js';
import { WHERE_TOKENS_ARE } from '../../src/app/errors.js';
import { createLog } from '../../src/app/log.js';
import { stopInTime } from '../lifetime.js';
import { type Environment, readLocalSettings } from '../settings.js';

export async function playground(env: Environment, stopped: Promise<void>): Promise<void> {
  const { databasePath, logLevel, port, privacyUrl } = readLocalSettings(env, 'warn');
  const log = createLog(logLevel);
  const playground = await startPlayground({
    port,
    privacyUrl,
    databasePath: beside(databasePath),
    log,
  });
  console.log(`The Dicebag playground is open: ${playground.url}`);
  console.log(
    `To go live, put DISCORD_TOKEN in .env and run \`npm start\` or \`dicebag\`. Get it from ${WHERE_TOKENS_ARE}.`,
  );
  await stopped;
  await stopInTime(() => playground.stop(), log);
}

/** Named after the live database, so that no DATABASE_PATH can make the two the same. */
function beside(livePath: string): string {
  const { dir, name, ext } = parse(livePath);
  return join(dir, `${name}.playground${ext}`);
}

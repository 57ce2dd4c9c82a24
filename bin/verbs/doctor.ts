import { resolve } from 'node:path';
import { databaseFault, describeGames } from '../../src/app/database.js';
import { messageOf, redact, SetupError } from '../../src/app/errors.js';
import { proxyWebSockets } from '../../src/app/network.js';
import { Probe } from '../../src/app/probe.js';
import { examine } from '../../src/store/sqlite/backups.js';
import type { Gathered } from '../environment.js';
import { type Environment, readLocalSettings, readSettings, showSetting } from '../settings.js';

const PRIVACY_DUTIES =
  "Discord's terms ask you to publish a privacy policy, and to keep the database on an encrypted disk. Adopt docs/privacy-policy.md, and set PRIVACY_URL.";

const USER_INSTALLS_ON =
  'People can add it to their own accounts, and play in group DMs and any server.';
const USER_INSTALLS_OFF =
  'To let people play in group DMs and any server, tick User Install on the Installation page of the Developer Portal, and restart.';

const CHECKS = {
  token: checkToken,
  database: checkDatabase,
  picture: checkPicture,
  gateway: checkGateway,
};

export async function doctor(env: Environment, sources: Gathered['sources']): Promise<void> {
  const failed = new Set<string>();
  const notes = new Map<string, string>();
  for (const [name, check] of Object.entries(CHECKS)) {
    if (name === 'gateway' && failed.has('token')) continue;
    try {
      report('ok', name, await check(env, notes));
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      report('FAIL', name, error.message);
      failed.add(name);
      process.exitCode = 1;
    }
  }
  for (const [name, note] of notes) report('note', name, note);
  for (const [name, source] of sources)
    report('note', 'setting', `${name} is ${showSetting(env, name)}, from ${source}.`);
  report('note', 'setting', 'Every other setting has its default.');
  if (!sources.has('PRIVACY_URL')) report('note', 'privacy', PRIVACY_DUTIES);
}

function report(verdict: string, name: string, text: string): void {
  console.log(`${verdict.padEnd(6)}${name.padEnd(10)}${redact(text)}`);
}

async function checkToken(env: Environment, notes: Map<string, string>): Promise<string> {
  const settings = readSettings(env);
  const probe = new Probe(settings);
  const { id, name, userInstalls } = await probe.application();
  await probe.server(id);
  if (settings.guildId)
    notes.set('installs', 'Nobody can add it to their own account while DISCORD_GUILD_ID is set.');
  else notes.set('installs', userInstalls ? USER_INSTALLS_ON : USER_INSTALLS_OFF);
  return `Discord knows it as ${name}.`;
}

async function checkGateway(env: Environment): Promise<string> {
  const settings = readSettings(env);
  proxyWebSockets(settings);
  return `It answers, and allows ${await new Probe(settings).gateway()} more logins today.`;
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

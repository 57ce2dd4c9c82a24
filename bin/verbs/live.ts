import { wireBot } from '../../src/app/bot.js';
import { serveHealth } from '../../src/app/health.js';
import { keepHeapSmall } from '../../src/app/heap.js';
import { createLog } from '../../src/app/log.js';
import { proxyWebSockets } from '../../src/app/network.js';
import { stopInTime } from '../lifetime.js';
import { type Environment, readSettings } from '../settings.js';

export async function live(env: Environment, stopped: Promise<void>): Promise<void> {
  keepHeapSmall();
  const settings = readSettings(env);
  const log = createLog(settings.logLevel);
  proxyWebSockets(settings);
  const { connection, alarms, start, stop, closeDatabase } = wireBot(settings, log);
  process.once('exit', closeDatabase);

  async function run(): Promise<never> {
    if (settings.port !== undefined) {
      const server = await serveHealth(settings.port, connection, alarms);
      log.info({ address: server.address() }, 'Serving /healthz');
    }
    const { name, inviteLink, userInstallLink } = await start();
    console.log(`Dicebag is running as ${name}. Invite it to a server:\n${inviteLink}`);
    if (userInstallLink)
      console.log(`Or add it to your own account, to play anywhere:\n${userInstallLink}`);
    const fault = await connection.lost;
    log.fatal(fault.message);
    throw fault;
  }

  try {
    await Promise.race([stopped, run()]);
  } finally {
    await stopInTime(stop, log);
  }
}

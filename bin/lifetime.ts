import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';

/** Inside the ten seconds that `docker stop` allows. */
const STOP_WAIT_MS = 8000;

/** Later signals are ignored: under npm, Ctrl-C arrives from the terminal and is passed on too. */
export function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'])
      process.on(signal, () => resolve());
  });
}

/** Giving up loses no move: each is committed before its reply, and tables catch up at start. */
export async function stopInTime(stop: () => Promise<void>, log: Logger): Promise<void> {
  log.info('Stopping');
  const late = await Promise.race([stop(), sleep(STOP_WAIT_MS, true)]);
  if (late) log.warn(`Stopped after ${STOP_WAIT_MS / 1000} s without waiting for Discord`);
}

import { join } from 'node:path';
import type { Logger } from 'pino';
import { startBot } from '../src/app/bot.js';
import { SetupError } from '../src/app/errors.js';
import { History } from './chat/history.js';
import { lockHolder, takeLock } from './chat/lock.js';
import { openRoom } from './chat/room.js';
import { startStandIn } from './stand-in/server.js';
import { servePage } from './web/server.js';

export interface PlaygroundOptions {
  /** Left out, the usual port or the next free one. */
  readonly port?: number;
  /** The playground's own file, never the live bot's. The chat is kept in a folder beside it. */
  readonly databasePath: string;
  readonly privacyUrl?: string;
  readonly log: Logger;
}

export interface Playground {
  readonly url: string;
  stop(): Promise<void>;
}

/** Starts the stand-in for Discord, the real bot on it, and the page that plays through it. */
export async function startPlayground(options: PlaygroundOptions): Promise<Playground> {
  const { port, databasePath, privacyUrl, log } = options;
  const chatFolder = `${databasePath}-chat`;
  const lock = join(chatFolder, 'lock');
  const running = lockHolder(lock);
  if (running) {
    throw new SetupError(
      `The playground is already running at ${running} (if not, delete ${lock}).`,
    );
  }

  const closers: (() => void | Promise<void>)[] = [];
  async function stop(): Promise<void> {
    for (const close of closers.splice(0).reverse()) await close();
  }

  try {
    const standIn = await startStandIn();
    closers.push(standIn.close);
    standIn.world.onChange((change) => {
      if (change.kind === 'violation') log.warn(change.violation, 'Discord would refuse this');
    });
    const room = openRoom(standIn);
    const history = new History(room, chatFolder, log);
    closers.push(() => history.close());

    const { token, apiUrl } = standIn;
    const bot = await startBot(
      { token, apiUrl, databasePath, privacyUrl, logLevel: log.level },
      log,
    );
    closers.push(() => bot.stop());

    const page = await servePage(room, log, port);
    closers.push(page.close);
    closers.unshift(takeLock(lock, page.url));
    return { url: page.url, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

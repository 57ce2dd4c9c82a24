import { Events } from 'discord.js';
import type { Logger } from 'pino';
import { america } from '../../commands/america.js';
import { dicebag } from '../../commands/dicebag.js';
import { golf } from '../../commands/golf.js';
import { help } from '../../commands/help.js';
import { leaderboardCommand } from '../../commands/leaderboard.js';
import { clicks } from '../../commands/shared/clicks.js';
import { statsCommand } from '../../commands/stats.js';
import type { Command } from '../discord/command.js';
import { watchPlaces } from '../discord/inbound/places.js';
import { Router } from '../discord/inbound/router.js';
import { Channels } from '../discord/messages/channels.js';
import { Api } from '../discord/rest/api.js';
import { Pacer } from '../discord/rest/pacer.js';
import { inviteLink } from '../discord/rest/register.js';
import { CANVAS_LIBRARY } from '../drawing/canvas.js';
import { PictureQueue } from '../drawing/queue.js';
import { gameOf } from '../screens/presentation.js';
import { Computers } from '../sessions/computers.js';
import { Sessions } from '../sessions/sessions.js';
import { Thinker } from '../sessions/thinker.js';
import { Timekeeper } from '../sessions/timekeeper.js';
import { countEarlierGames } from '../standings/counting.js';
import { owns } from '../store/shards.js';
import { isLocked } from '../store/sqlite/database.js';
import { whenUnlocked } from '../store/sqlite/unlocked.js';
import { Connection, createClient } from './connection.js';
import { openStore } from './database.js';
import type { Settings } from './settings.js';

// Players who wait this long to see their roll cannot be held to a clock.
const SWAMPED_MS = 10_000;
const BACKED_UP_MS = 500;

const GAME_COMMANDS = [america, golf];

const GAMES = GAME_COMMANDS.map(({ game }) => game);
const ENGINES = GAMES.map(({ engine }) => engine);
const COMMANDS: readonly Command[] = [
  ...GAME_COMMANDS,
  leaderboardCommand(GAMES),
  statsCommand(GAMES),
  help,
  dicebag,
];

export interface Bot {
  readonly name: string;
  readonly inviteLink: string;
  /** Takes no more interactions, finishes those in hand, and closes everything. */
  stop(): Promise<void>;
}

/** A bot that can be watched, and stopped, while it is still starting. */
export interface WiredBot extends Pick<Bot, 'stop'> {
  readonly connection: Connection;
  start(): Promise<Bot>;
}

export function wireBot(settings: Settings, log: Logger, now = Date.now): WiredBot {
  const store = openStore(settings.databasePath, settings.shards);
  store.syncInBackground();
  const { shards } = store;
  const share = shards.ids.length / shards.count;
  const sessions = new Sessions(store, ENGINES, now);
  const client = createClient(settings.apiUrl, shards);
  const connection = new Connection(client, settings, log);
  const thinker = new Thinker();
  const services = { store, sessions, games: GAMES, now };
  const pictures = new PictureQueue();
  const pacer = new Pacer(share, () => pictures.lagOf('table') > BACKED_UP_MS);
  const context = {
    api: new Api(client.rest, pacer),
    channels: new Channels(now),
    pictures,
    thinker,
    services,
    log,
    now,
  };
  const router = new Router(context, COMMANDS, clicks);

  const report =
    (what: string) =>
    (err: unknown, gameId?: string): void =>
      log[isLocked(err) ? 'warn' : 'error']({ err, gameId }, what);
  const timekeeper = new Timekeeper(store, sessions, {
    now,
    wallTime: Date.now,
    reachable: () => connection.state === 'connected' && pictures.lag < SWAMPED_MS,
    onExtended: () => router.catchUp(),
    onBeat() {
      // Another process changes a game of ours when someone erases their data there.
      if (share === 1) return;
      wakeComputers();
      router.catchUp(false);
    },
    onError: report('A deadline was not kept'),
  });

  const computers = new Computers(sessions, thinker, {
    now,
    pauseFor({ kind, state }) {
      const { engine, presentation } = gameOf(GAMES, kind);
      return state === null ? 0 : presentation.pause(engine.view(state, null));
    },
    onError: report('A computer could not move'),
  });

  sessions.onChange((session, movedOn) => {
    // The change is committed: a failure here must not make its handler run again, or deny it.
    try {
      router.follow(session, movedOn);
      if (owns(shards, session.guildId)) computers.follow(session);
    } catch (error) {
      report('A change was not followed')(error, session.id);
    }
  });
  watchPlaces(client, context, () => router.catchUp());
  client.on(Events.InteractionCreate, (interaction) => router.receive(interaction));

  function wakeComputers(): void {
    for (const id of store.games.playingWithComputers()) computers.wake(id);
  }

  async function start(): Promise<Bot> {
    while (await whenUnlocked(() => countEarlierGames(store, ENGINES))) {
      log.info('Adding earlier games to the standings');
    }
    const { application, user } = await connection.open(COMMANDS);
    if (CANVAS_LIBRARY !== 'canvas')
      log.warn(`node-canvas did not load; drawing with ${CANVAS_LIBRARY}`);
    timekeeper.start();
    wakeComputers();
    router.catchUp();
    return { name: user.username, inviteLink: inviteLink(application.id), stop };
  }

  async function stop(): Promise<void> {
    timekeeper.stop();
    computers.stop();
    client.removeAllListeners(Events.InteractionCreate);
    await connection.closeAfter(router.drain());
    context.api.close();
    store.close();
  }

  return { connection, start, stop };
}

export async function startBot(settings: Settings, log: Logger, now = Date.now): Promise<Bot> {
  const { start, stop } = wireBot(settings, log, now);
  try {
    return await start();
  } catch (error) {
    await stop();
    throw error;
  }
}

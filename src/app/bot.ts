import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, Events } from 'discord.js';
import type { Logger } from 'pino';
import { allCommands } from '../../commands/index.js';
import { writeCard } from '../../commands/shared/card.js';
import { clicks } from '../../commands/shared/clicks.js';
import type { GameCommand } from '../../commands/shared/game-command.js';
import type { Services } from '../discord/command.js';
import { Handlers } from '../discord/inbound/handlers.js';
import { watchPlaces } from '../discord/inbound/places.js';
import { Router } from '../discord/inbound/router.js';
import { Languages } from '../discord/languages.js';
import { Channels } from '../discord/messages/channels.js';
import type { MessageContext } from '../discord/messages/context.js';
import { Messages } from '../discord/messages/messages.js';
import { Api } from '../discord/rest/api.js';
import { localised } from '../discord/rest/localised.js';
import { Pacer } from '../discord/rest/pacer.js';
import { inviteLink, userInstallLink } from '../discord/rest/register.js';
import { CANVAS_LIBRARY } from '../drawing/canvas.js';
import { PictureQueue } from '../drawing/queue.js';
import { GAME_COMMANDS } from '../games/index.js';
import { Catalogue } from '../locale/catalogue.js';
import { Thinker } from '../sessions/computers/thinker.js';
import { Sessions } from '../sessions/sessions.js';
import { countEarlierGames } from '../standings/counting.js';
import { isStorageFault, whenUnlocked } from '../store/sqlite/database.js';
import { Alarms } from './alarms.js';
import { wireBackground } from './background.js';
import { createClient } from './client.js';
import { Connection } from './connection.js';
import { claimShards, databaseFault, openStore } from './database.js';
import { Registrar } from './registrar.js';
import type { Settings } from './settings.js';
import { startWatchdog } from './watchdog.js';

const BACKED_UP_MS = 500;

export interface Bot {
  readonly name: string;
  readonly inviteLink: string;
  /** Where people can add it to their own accounts, if they can. */
  readonly userInstallLink: string | undefined;
  /** Whether nothing more will happen until someone acts or time passes. */
  isIdle(): boolean;
  /** Takes no more interactions, finishes those in hand, and closes everything. */
  stop(): Promise<void>;
}

/** A bot that can be watched, and stopped, while it is still starting. */
export interface WiredBot extends Pick<Bot, 'stop'> {
  readonly connection: Connection;
  readonly alarms: Alarms;
  start(): Promise<Bot>;
  /** For a process that exits without waiting for `stop`. */
  closeDatabase(): void;
}

export interface BotOptions {
  /** The time in games. */
  readonly now?: () => number;
  /** The time by which an outage is measured. */
  readonly wallTime?: () => number;
  readonly gameCommands?: readonly GameCommand[];
  /** In place of `locales/`. */
  readonly localesFolder?: string;
}

export function wireBot(settings: Settings, log: Logger, options: BotOptions = {}): WiredBot {
  const { now = Date.now, wallTime = Date.now, gameCommands = GAME_COMMANDS } = options;
  const catalogue = new Catalogue(
    (problem) => log.warn(problem, 'A message could not be translated, so English stands in'),
    options.localesFolder,
  );
  const commands = allCommands(gameCommands, catalogue);
  const handlers = new Handlers(commands, clicks);
  const games = gameCommands.map(({ game }) => game);
  const engines = games.map(({ engine }) => engine);

  const store = openStore(settings.databasePath, settings.shards);
  const sessions = new Sessions(store, engines, now);
  const client = createClient(settings, store);
  const alarms = new Alarms(log);
  const connection = new Connection(client, settings, alarms, log);
  const definitions = commands.map((command) => localised(command, catalogue, log));
  const registrar = new Registrar(client.rest, definitions, settings.guildId, store, log);
  const about = { commandIds: registrar.ids, privacyUrl: settings.privacyUrl };
  const languages = new Languages(catalogue, store);
  const context = messageContext(client, { store, sessions, games, about, languages, now }, log);
  const thinker = new Thinker();
  const writers = Object.assign({ card: writeCard }, ...commands.map(({ posts }) => posts));
  const messages = new Messages(context, thinker, writers);
  const router = new Router(context, handlers, messages);
  const background = wireBackground(context, { connection, alarms }, messages, thinker, wallTime);
  const places = watchPlaces(client, context, (guildId) => {
    registrar.noteInvited(guildId);
    messages.catchUp();
  });
  client.on(Events.InteractionCreate, (interaction) => router.receive(interaction));
  let stopWatchdog: (() => void) | undefined;

  const isSending = (): boolean => router.busy || messages.busy;
  const isIdle = (): boolean =>
    !isSending() && !places.isBusy() && !registrar.busy && !background.isBusy();

  async function open(): Promise<Client<true>> {
    await claimShards(store, settings.databasePath);
    store.games.checkReadable();
    while (await whenUnlocked(() => countEarlierGames(store, engines))) {
      log.info('Adding earlier games to the standings');
    }
    stopWatchdog = startWatchdog(client, connection, settings, alarms);
    return connection.open(registrar);
  }

  async function start(): Promise<Bot> {
    const { application, user } = await open().catch((error: unknown) => {
      throw isStorageFault(error) ? databaseFault(settings.databasePath, error) : error;
    });
    if (CANVAS_LIBRARY !== 'canvas')
      log.warn(`node-canvas did not load; drawing with ${CANVAS_LIBRARY}`);
    background.start();
    return {
      name: user.username,
      inviteLink: inviteLink(application.id),
      userInstallLink: registrar.userInstalls ? userInstallLink(application.id) : undefined,
      isIdle,
      stop,
    };
  }

  async function stop(): Promise<void> {
    stopWatchdog?.();
    background.stop();
    messages.stopRetrying();
    client.removeAllListeners(Events.InteractionCreate);
    await connection.closeAfter(async () => {
      while (isSending()) await sleep(5);
    });
    context.api.close();
    store.close();
  }

  return { connection, alarms, start, stop, closeDatabase: () => store.close() };
}

export async function startBot(
  settings: Settings,
  log: Logger,
  options?: BotOptions,
): Promise<Bot> {
  const { start, stop } = wireBot(settings, log, options);
  try {
    return await start();
  } catch (error) {
    await stop();
    throw error;
  }
}

function messageContext(client: Client, services: Services, log: Logger): MessageContext {
  const { now, store } = services;
  const pictures = new PictureQueue();
  const share = store.shards.ids.length / store.shards.count;
  const pacer = new Pacer(share, () => pictures.lagOf('table') > BACKED_UP_MS);
  return {
    api: new Api(client.rest, pacer),
    channels: new Channels(client, now),
    pictures,
    services,
    log,
    now,
  };
}

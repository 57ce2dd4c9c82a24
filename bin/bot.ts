import { once } from 'node:events';
import {
  type Client,
  DiscordAPIError,
  DiscordjsErrorCodes,
  Events,
  RESTJSONErrorCodes,
} from 'discord.js';
import type { Logger } from 'pino';
import { america } from '../commands/america.js';
import { help } from '../commands/help.js';
import { leaderboardCommand } from '../commands/leaderboard.js';
import { clicks } from '../commands/shared/clicks.js';
import { Api, hasCode } from '../src/discord/api.js';
import { createClient } from '../src/discord/client.js';
import type { Command } from '../src/discord/command.js';
import { inviteLink, registerCommands } from '../src/discord/register.js';
import { Router } from '../src/discord/router.js';
import { CANVAS_LIBRARY } from '../src/drawing/canvas.js';
import { PictureQueue } from '../src/drawing/queue.js';
import { Sessions } from '../src/sessions/sessions.js';
import { Store } from '../src/store/store.js';
import { type Settings, SetupError, WHERE_TOKENS_ARE } from './settings.js';

const GAME_COMMANDS = [america];

const GAMES = GAME_COMMANDS.map(({ game }) => game);
const COMMANDS: readonly Command[] = [...GAME_COMMANDS, leaderboardCommand(GAMES), help];

export interface Bot {
  readonly name: string;
  readonly inviteLink: string;
  /** Takes no more interactions, finishes those in hand, and closes everything. */
  stop(): Promise<void>;
}

export async function startBot(settings: Settings, log: Logger, now = Date.now): Promise<Bot> {
  const store = openStore(settings.databasePath);
  const sessions = new Sessions(
    store,
    GAMES.map(({ engine }) => engine),
    now,
  );
  const client = createClient(settings.apiUrl);
  const services = { store, sessions, games: GAMES };
  const outlet = { api: new Api(client.rest), pictures: new PictureQueue(), services, log, now };
  const router = new Router(outlet, COMMANDS, clicks);

  sessions.onChange((session) => {
    router.tables.follow(session.id);
    router.panels.follow(session);
  });
  client.on(Events.InteractionCreate, (interaction) => router.receive(interaction));
  client.on(Events.Error, (err) => log.error({ err }, 'Discord client error'));

  async function stop(): Promise<void> {
    client.removeAllListeners(Events.InteractionCreate);
    await router.drain();
    await client.destroy();
    store.close();
  }

  try {
    const { application, user } = await logIn(client, settings);
    await register(client, application.id, settings, log);
    if (CANVAS_LIBRARY !== 'canvas')
      log.warn(`node-canvas did not load; drawing with ${CANVAS_LIBRARY}`);
    router.tables.catchUp();
    return { name: user.username, inviteLink: inviteLink(application.id), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

function openStore(path: string): Store {
  try {
    return new Store(path);
  } catch (error) {
    throw new SetupError(
      `Cannot open the database ${path}: ${messageOf(error)}. Check DATABASE_PATH.`,
    );
  }
}

async function logIn(client: Client, { token, apiUrl }: Settings): Promise<Client<true>> {
  try {
    const [[ready]] = await Promise.all([once(client, Events.ClientReady), client.login(token)]);
    return ready;
  } catch (error) {
    const refused =
      (error instanceof DiscordAPIError && error.status === 401) ||
      (error instanceof Error &&
        'code' in error &&
        error.code === DiscordjsErrorCodes.TokenInvalid);
    throw new SetupError(
      refused
        ? `Discord refused DISCORD_TOKEN. Paste a fresh one into .env, from ${WHERE_TOKENS_ARE}.`
        : `Cannot reach Discord: ${messageOf(error)}. Check ${apiUrl ? 'DISCORD_API_URL' : 'the network'}.`,
    );
  }
}

async function register(
  client: Client,
  applicationId: string,
  { guildId }: Settings,
  log: Logger,
): Promise<void> {
  try {
    if (await registerCommands(client.rest, applicationId, guildId, COMMANDS))
      log.info('Commands registered');
  } catch (error) {
    if (!hasCode(error, RESTJSONErrorCodes.MissingAccess, RESTJSONErrorCodes.UnknownGuild))
      throw error;
    throw new SetupError(
      `The bot is not in the server that DISCORD_GUILD_ID names. Invite it, then start again: ${inviteLink(applicationId)}`,
    );
  }
}

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

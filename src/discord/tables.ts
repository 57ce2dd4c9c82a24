import { createHash } from 'node:crypto';
import { RESTJSONErrorCodes } from 'discord.js';
import { gameOf } from '../screens/presentation.js';
import type { Screen } from '../screens/screen.js';
import { tableScreen } from '../screens/table.js';
import type { Session } from '../store/session.js';
import { hasCode, TOKEN_LIFE_MS, type TokenAddress } from './api.js';
import { Expiring } from './expiring.js';
import { Lanes } from './lanes.js';
import type { Outlet } from './outlet.js';
import { fullPayload, type Payload, textPayload } from './payload.js';
import type { Responder } from './responder.js';
import { whenUnlocked } from './unlocked.js';

/** Digests of what a message shows. */
interface Look {
  readonly text: string;
  readonly pictures: string;
}

/** Keeps each game's public message as the database has it. */
export class Tables {
  private readonly lanes: Lanes;
  private readonly tokens: Expiring<TokenAddress>;
  private readonly looks: Expiring<Look>;

  constructor(private readonly outlet: Outlet) {
    this.lanes = new Lanes((err, gameId) => outlet.log.warn({ err, gameId }, 'Table not updated'));
    this.tokens = new Expiring(TOKEN_LIFE_MS, outlet.now);
    this.looks = new Expiring(TOKEN_LIFE_MS, outlet.now);
  }

  async answer(responder: Responder, gameId: string): Promise<void> {
    try {
      await this.lanes.run(gameId, () => this.showThrough(responder, gameId));
    } catch (error) {
      this.follow(gameId);
      throw error;
    }
  }

  follow(gameId: string): void {
    this.lanes.merge(gameId, () => this.showLatest(gameId));
  }

  /** For changes that were committed but not shown before the bot last stopped. */
  catchUp(): void {
    for (const gameId of this.outlet.services.store.tableMessages.behind()) this.follow(gameId);
  }

  drain(): Promise<void> {
    return this.lanes.drain();
  }

  private async showThrough(responder: Responder, gameId: string): Promise<void> {
    const { api, pictures, services, log } = this.outlet;
    const session = services.sessions.byId(gameId);
    if (session?.channelId == null) throw new Error(`Game ${gameId} has no table`);
    const screen = this.screenOf(session);
    const payload = await fullPayload(screen, pictures, 'clicker');

    const oldId = services.store.tableMessages.idOf(gameId);
    const oldToken = this.tokens.get(gameId);
    const inPlace = responder.clicked?.id === oldId;
    const address = await (inPlace ? responder.update(payload) : responder.post(payload, 'public'));
    this.tokens.set(gameId, address);
    await this.record(session, address.messageId, lookOf(screen));

    if (inPlace || oldId === null) return;
    await api
      .delete(oldToken ?? { channelId: session.channelId, messageId: oldId })
      .catch((err: unknown) => log.debug({ err, gameId }, 'Earlier table not deleted'));
  }

  private async showLatest(gameId: string): Promise<void> {
    const { api, pictures, services } = this.outlet;
    const session = services.sessions.byId(gameId);
    if (session?.channelId == null) return;
    const screen = this.screenOf(session);
    const look = lookOf(screen);
    const shown = this.looks.get(gameId);
    const samePictures = shown?.pictures === look.pictures;
    if (samePictures && shown.text === look.text) return;

    // An edit that fails may still have been made.
    this.looks.delete(gameId);
    const whole = (): Promise<Payload> => fullPayload(screen, pictures, 'table');
    const payload = samePictures ? textPayload(screen) : await whole();
    const messageId =
      (await this.edit(gameId, session.channelId, payload)) ??
      (await api.post(session.channelId, samePictures ? await whole() : payload));
    await this.record(session, messageId, look);
  }

  /** The message's id, or `undefined` if there is no message to edit. */
  private async edit(
    gameId: string,
    channelId: string,
    payload: Payload,
  ): Promise<string | undefined> {
    const { api, services, log } = this.outlet;
    const messageId = services.store.tableMessages.idOf(gameId);
    if (messageId === null) return undefined;
    const token = this.tokens.get(gameId);
    try {
      if (token) return await api.edit(token, payload);
    } catch (err) {
      log.debug({ err, gameId }, 'Table not edited through its token');
      this.tokens.delete(gameId);
    }
    try {
      return await api.edit({ channelId, messageId }, payload);
    } catch (error) {
      if (hasCode(error, RESTJSONErrorCodes.UnknownMessage)) return undefined;
      throw error;
    }
  }

  private screenOf(session: Session): Screen {
    return tableScreen(gameOf(this.outlet.services.games, session.kind), session);
  }

  private async record(session: Session, messageId: string, look: Look): Promise<void> {
    const { tableMessages } = this.outlet.services.store;
    await whenUnlocked(() => tableMessages.markShown(session.id, messageId, session.revision));
    this.looks.set(session.id, look);
  }
}

function lookOf({ text, rows, pictures = [] }: Screen): Look {
  const digest = (value: unknown): string =>
    createHash('sha1').update(JSON.stringify(value)).digest('base64');
  return { text: digest([text, rows]), pictures: digest(pictures.map(({ key }) => key)) };
}

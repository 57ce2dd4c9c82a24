import { RESTJSONErrorCodes as Code } from 'discord.js';
import type { Translate } from '../../locale/translate.js';
import type { Screen } from '../../screens/screen.js';
import { whenUnlocked } from '../../store/sqlite/database.js';
import { type Expiring, expiring, until } from '../expiring.js';
import { type Address, endOf, TOKEN_LIFE_MS } from '../rest/api.js';
import { hasCode, isRefused, UnheardFollowUp } from '../rest/failures.js';
import type { Responder } from '../rest/responder.js';
import type { MessageContext } from './context.js';
import { post, remove, type Shown, show } from './show.js';

export interface Table {
  readonly gameId: string;
  readonly channelId: string;
  readonly screen: Screen;
  /** The language of the screen. */
  readonly t: Translate;
}

/** A table's new message, and those that it has left. */
interface Moved {
  readonly channelId: string;
  readonly messageId: string;
  readonly left: readonly Address[];
}

/** The ways to a game's public message, best first: a click on it, its token, the channel, anew. */
export class TableRoutes {
  private readonly latest: Expiring<Address>;
  /** By game, until the database has it. A full disk may keep it from there for long. */
  private readonly unrecorded = new Map<string, Moved>();
  /** By game, the revision of a follow-up that Discord may have posted without saying so. */
  private readonly unheard: Expiring<{ readonly revision: number }>;

  constructor(private readonly context: MessageContext) {
    this.unheard = expiring(TOKEN_LIFE_MS, context.now);
    this.latest = expiring(TOKEN_LIFE_MS, context.now);
  }

  async answer(responder: Responder, { gameId, channelId, screen, t }: Table): Promise<Shown> {
    const { clicked } = responder;
    const isUnheard = clicked?.visibility === 'public' && this.unheard.delete(gameId);
    const inPlace = isUnheard || clicked?.id === this.messageIdOf(gameId);
    return show(this.context, screen, { t, channelId, urgency: 'clicker' }, (payload) =>
      inPlace ? responder.update(payload) : responder.post(payload, 'public'),
    );
  }

  /** Whether an edit would count against the bot's global limit. */
  needsChannel(gameId: string): boolean {
    const latest = this.latest.get(gameId);
    return latest === undefined || 'channelId' in latest;
  }

  tokenLife(gameId: string): number {
    const latest = this.latest.get(gameId);
    return latest && 'token' in latest ? latest.until - this.context.now() : 0;
  }

  async edit(
    table: Table,
    samePictures: boolean,
    signal?: AbortSignal,
  ): Promise<Shown | 'gone' | 'refused'> {
    const { api, log } = this.context;
    const { gameId, channelId, screen, t } = table;
    for (const address of this.addressesOf(table)) {
      const asBot = 'channelId' in address;
      const delivery = { t, channelId, urgency: 'table', asBot, samePictures, signal } as const;
      try {
        return await show(this.context, screen, delivery, async (payload) => {
          await api.edit(address, payload);
          return address;
        });
      } catch (err) {
        if (!isRefused(err) || hasCode(err, Code.UnknownChannel)) throw err;
        log.debug({ err, gameId }, 'Table not edited');
        this.latest.set(gameId, { channelId, messageId: address.messageId });
        if (hasCode(err, Code.UnknownMessage)) return 'gone';
      }
    }
    return this.messageIdOf(gameId) === null ? 'gone' : 'refused';
  }

  async post(
    { gameId, channelId, screen, t }: Table,
    revision: number,
  ): Promise<Shown | undefined> {
    const mayFollowUp = this.unheard.get(gameId)?.revision !== revision;
    try {
      return await post(t, this.context, channelId, screen, mayFollowUp);
    } catch (error) {
      if (error instanceof UnheardFollowUp) this.unheard.set(gameId, { revision });
      throw error;
    }
  }

  /** For a table whose game is no longer in the database. */
  recall(gameId: string, address: Address): void {
    if (!this.latest.has(gameId)) this.latest.set(gameId, address);
  }

  /** Notes where the table now is. */
  moveTo(table: Table, address: Address): void {
    const { gameId, channelId } = table;
    const { messageId } = address;
    if (messageId !== this.messageIdOf(gameId)) {
      const earlier = this.addressesOf(table).slice(0, 1);
      const left = [...(this.unrecorded.get(gameId)?.left ?? []), ...earlier];
      this.unrecorded.set(gameId, { channelId, messageId, left });
    }
    this.latest.set(gameId, address, until(endOf(address), this.context.now()));
  }

  /** Stores where the table is. Only then do its old messages go, since a restart looks there. */
  async record(gameId: string, revision: number): Promise<void> {
    const { store } = this.context.services;
    const moved = this.unrecorded.get(gameId);
    await whenUnlocked(() =>
      store.tableMessages.markShown(gameId, moved?.messageId ?? null, revision),
    );
    if (!moved) return;
    this.unrecorded.delete(gameId);
    for (const address of moved.left) {
      const expired = 'token' in address && address.until <= this.context.now();
      const byChannel = { channelId: moved.channelId, messageId: address.messageId };
      await remove(this.context, expired ? byChannel : address);
    }
  }

  private addressesOf({ gameId, channelId }: Table): Address[] {
    const latest = this.latest.get(gameId);
    const messageId = this.messageIdOf(gameId);
    const reachable = messageId !== null && this.context.channels.may(channelId);
    return [
      ...(latest && 'token' in latest ? [latest] : []),
      ...(reachable ? [{ channelId, messageId }] : []),
    ];
  }

  private messageIdOf(gameId: string): string | null {
    const known = this.unrecorded.get(gameId) ?? this.latest.get(gameId);
    return known?.messageId ?? this.context.services.store.tableMessages.idOf(gameId);
  }
}

import type { Thinker } from '../../sessions/computers/thinker.js';
import type { Session } from '../../store/games/session.js';
import { owns } from '../../store/shards.js';
import { whenUnlocked } from '../../store/sqlite/database.js';
import type { Reply } from '../command.js';
import { wasTurnedAway } from '../rest/failures.js';
import type { Responder } from '../rest/responder.js';
import type { MessageContext } from './context.js';
import { Panels } from './panels.js';
import { Reminders } from './reminders.js';
import { show } from './show.js';
import { Tables } from './tables.js';

/** Every message that the bot sends: its answers, and each game's table, panels and reminder. */
export class Messages {
  private readonly tables: Tables;
  private readonly panels: Panels;
  private readonly reminders: Reminders;

  constructor(
    private readonly context: MessageContext,
    private readonly thinker: Thinker,
  ) {
    this.tables = new Tables(context);
    this.panels = new Panels(context);
    this.reminders = new Reminders(context);
  }

  /** A table that waits to be tried again does not count. */
  get busy(): boolean {
    return this.tables.busy || this.panels.busy || this.reminders.busy;
  }

  async answer(responder: Responder, reply: Reply, guildId: string | null): Promise<void> {
    if (reply.kind === 'thought') {
      const screen = await this.thinker.think(reply.thought);
      return this.answer(
        responder,
        { kind: reply.inPlace ? 'update' : 'private', screen },
        guildId,
      );
    }
    if (reply.kind === 'nothing') return responder.dismiss();
    if (reply.kind === 'panel') return this.panels.answer(responder, reply);
    responder.expected = reply.kind === 'private' ? 'private' : 'public';
    if (reply.kind === 'table') {
      const { gameId, andPanelOf: seat } = reply;
      await this.tables.answer(responder, gameId);
      if (seat !== undefined) await this.panels.answer(responder, { kind: 'panel', gameId, seat });
      return;
    }
    for (const game of (reply.kind === 'update' && reply.erased) || []) {
      this.tables.closeErased(game);
      this.panels.closeErased(game.session);
    }
    const { channelId, userId, clicked } = responder;
    const visibility = reply.kind === 'update' ? clicked?.visibility : reply.kind;
    const reader = visibility === 'private' ? userId : undefined;
    const { languages } = this.context.services;
    const t = await whenUnlocked(() =>
      visibility === 'private'
        ? languages.forPerson(responder)
        : languages.inPublic({ guildId, locale: languages.localeOf(userId, responder.locale) }),
    );
    await show(
      this.context,
      reply.screen,
      { t, channelId, reader, urgency: 'clicker' },
      (payload) =>
        reply.kind === 'update' ? responder.update(payload) : responder.post(payload, reply.kind),
    ).catch((error: unknown) => {
      if (reply.kind !== 'update' && wasTurnedAway(error)) reply.onUnsent?.();
      throw error;
    });
  }

  /** An answered interaction is a new way into its channel. */
  noteAnswered({ channelId, webhook }: Responder): void {
    this.context.channels.noteWebhook(channelId, webhook);
    this.tables.retries.retryIn(channelId);
  }

  /** Brings every message of a game up to a change. */
  follow(session: Session, movedOn: boolean): void {
    this.panels.follow(session);
    const { shards } = this.context.services.store;
    if (session.channelId === null || !owns(shards, session.guildId)) return;
    this.tables.follow(session.id, !movedOn);
    this.reminders.follow(session);
  }

  /** For changes that were committed but never shown. */
  catchUp(evenIfStuck = true): void {
    for (const gameId of this.context.services.store.tableMessages.behind()) {
      if (!evenIfStuck && this.tables.retries.has(gameId)) continue;
      this.tables.follow(gameId);
      this.reminders.catchUp(gameId);
    }
  }

  stopRetrying(): void {
    this.tables.retries.stop();
  }
}

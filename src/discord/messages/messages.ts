import type { Seat } from '../../engine/engine.js';
import { gameOf } from '../../screens/presentation.js';
import { tableScreen } from '../../screens/table/table.js';
import type { Thinker } from '../../sessions/computers/thinker.js';
import { seatOf } from '../../sessions/people.js';
import type { Session } from '../../store/games/session.js';
import { owns } from '../../store/shards.js';
import { whenUnlocked } from '../../store/sqlite/database.js';
import type { PostWriters, Reply, Tools } from '../command.js';
import { wasTurnedAway } from '../rest/failures.js';
import type { Responder } from '../rest/responder.js';
import type { MessageContext } from './context.js';
import { isAtTable, Panels } from './panels.js';
import { Posts } from './posts.js';
import { Reminders } from './reminders.js';
import { show } from './show.js';
import { Tables } from './tables.js';

/** Every message that the bot sends: its answers, its posts, and each game's table, panels and reminder. */
export class Messages {
  readonly posts: Posts;
  private readonly tables: Tables;
  private readonly panels: Panels;
  private readonly reminders: Reminders;

  constructor(
    private readonly context: MessageContext,
    private readonly thinker: Thinker,
    writers: PostWriters,
  ) {
    this.posts = new Posts(context, writers);
    this.tables = new Tables(context);
    this.panels = new Panels(context);
    this.reminders = new Reminders(context);
  }

  /** A table that waits to be tried again does not count. */
  get busy(): boolean {
    return this.tables.busy || this.panels.busy || this.reminders.busy || this.posts.busy;
  }

  async answer(responder: Responder, reply: Reply): Promise<void> {
    if (reply.kind === 'thought') {
      const screen = await this.thinker.think(reply.thought);
      return this.answer(responder, { kind: reply.inPlace ? 'update' : 'private', screen });
    }
    if (reply.kind === 'later') {
      const kind = reply.isPublic ? 'public' : 'private';
      responder.expected = kind;
      return this.answer(responder, { kind, screen: await reply.work(this.tools) });
    }
    if (reply.kind === 'nothing') return responder.dismiss();
    if (reply.kind === 'panel' || reply.kind === 'private') await this.tables.renew(responder);
    if (reply.kind === 'panel') return this.panels.answer(responder, reply);
    if (reply.kind === 'table')
      return this.answerWithTable(responder, reply.gameId, reply.andPanelOf);
    responder.expected = reply.kind === 'private' ? 'private' : 'public';
    if (reply.kind === 'post') {
      await this.posts.answer(responder, reply.post);
      return reply.andPanel && this.panels.answer(responder, reply.andPanel);
    }
    for (const game of (reply.kind === 'update' && reply.erased) || []) {
      this.tables.closeErased(game);
      this.panels.closeErased(game.session);
    }
    const { guildId, channelId, userId, clicked } = responder;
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
  noteAnswered({ channelId, webhook, byToken, forcedPrivate }: Responder): void {
    if (forcedPrivate) return;
    this.context.channels.noteWebhook(channelId, webhook, byToken);
    this.tables.retries.retryIn(channelId);
  }

  /** Brings every message of a game up to a change. */
  follow(session: Session, movedOn: boolean): void {
    this.panels.follow(session);
    const { shards } = this.context.services.store;
    if (session.cardChannelId !== null) this.posts.sendDue();
    // The tokens of a person's own install are with whichever process was given them.
    if (session.channelId === null || !(session.byToken || owns(shards, session.guildId))) return;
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
    this.posts.stop();
  }

  private get tools(): Tools {
    const { api, log } = this.context;
    return {
      whenUnlocked,
      think: (thought) => this.thinker.think(thought),
      download: ({ url }, mostBytes) =>
        api
          .download(url, mostBytes)
          .catch((err: unknown) => void log.warn({ err }, 'Attachment not fetched')),
    };
  }

  /** Someone who cannot be shown the table itself gets their panel, or else a private copy. */
  private async answerWithTable(
    responder: Responder,
    gameId: string,
    andPanelOf?: Seat,
  ): Promise<void> {
    const { store, sessions, games, languages } = this.context.services;
    const isAway = !isAtTable(responder, store.tableMessages.channelOf(gameId));
    const session = isAway ? sessions.byId(gameId) : undefined;
    if (session === undefined) {
      responder.expected = 'public';
      await this.tables.answer(responder, gameId);
      if (andPanelOf !== undefined)
        await this.panels.answer(responder, { kind: 'panel', gameId, seat: andPanelOf });
      return;
    }
    this.follow(session, true);
    const seat = seatOf(session, responder.userId);
    if (seat !== null) return this.panels.answer(responder, { kind: 'panel', gameId, seat });
    const screen = tableScreen(
      languages.forPerson(responder),
      gameOf(games, session.kind),
      session,
    );
    return this.answer(responder, {
      kind: responder.clicked?.visibility === 'private' ? 'update' : 'private',
      screen,
    });
  }
}

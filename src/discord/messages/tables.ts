import { RESTJSONErrorCodes as Code } from 'discord.js';
import { DAY, HOUR, MINUTE } from '../../engine/time.js';
import { gameOf } from '../../screens/presentation.js';
import { erasedGameScreen } from '../../screens/privacy.js';
import { type Lack, withMissing } from '../../screens/problems/permissions.js';
import type { Screen } from '../../screens/screen.js';
import { tableScreen } from '../../screens/table/table.js';
import type { ErasedGame } from '../../sessions/maintenance.js';
import type { Session } from '../../store/games/session.js';
import { whenUnlocked } from '../../store/sqlite/database.js';
import { type Expiring, expiring } from '../expiring.js';
import { TOKEN_LIFE_MS } from '../rest/api.js';
import { hasCode, isRefused } from '../rest/failures.js';
import type { Responder } from '../rest/responder.js';
import type { MessageContext } from './context.js';
import { digest, digestOfPictures } from './digests.js';
import { EditQueues, isAbortOf } from './edit-queues.js';
import { Retries } from './retries.js';
import type { Shown } from './show.js';
import { type Table, TableRoutes } from './table-routes.js';

const RENEW_UNDER = 10 * MINUTE;

/** Digests of what a message shows. */
interface Digests {
  /** What the screen was made from. */
  readonly basis: string;
  readonly text: string;
  readonly pictures: string;
}

interface Made extends Table {
  readonly digests: Digests;
}

/** Keeps each game's public message as the database has it. */
export class Tables {
  readonly retries = new Retries((gameId) => this.follow(gameId));
  private readonly queues: EditQueues;
  private readonly routes: TableRoutes;
  private readonly shown: Expiring<Digests>;

  constructor(private readonly context: MessageContext) {
    this.queues = new EditQueues((err, gameId) =>
      context.log.error({ err, gameId }, 'Table not made'),
    );
    this.routes = new TableRoutes(context);
    this.shown = expiring(TOKEN_LIFE_MS, context.now);
  }

  async answer(responder: Responder, gameId: string): Promise<void> {
    try {
      await this.queues.run(gameId, async () => {
        const session = this.context.services.sessions.byId(gameId);
        const table = session && this.tableOf(session);
        if (!session || !table) throw new Error(`Game ${gameId} has no table`);
        this.shown.delete(gameId);
        await this.record(session, table, await this.routes.answer(responder, table));
      });
    } catch (error) {
      this.follow(gameId);
      throw error;
    }
  }

  /** Where only tokens reach a table, a tap on it is the chance to renew one that is running out. */
  async renew(responder: Responder): Promise<void> {
    const { byToken, clicked, channelId } = responder;
    if (!byToken || clicked?.visibility !== 'public') return;
    const gameId = this.context.services.store.tableMessages.gameShownBy(channelId, clicked.id);
    if (gameId && this.routes.tokenLife(gameId) < RENEW_UNDER) await this.answer(responder, gameId);
  }

  /** A minor change, such as who is still to play, gives way to others when requests are scarce. */
  follow(gameId: string, isMinor = false): void {
    const show = (): void => this.queues.merge(gameId, (signal) => this.showLatest(gameId, signal));
    if (this.routes.needsChannel(gameId)) this.context.api.pacer.whenFree(gameId, show, isMinor);
    else show();
  }

  /** It gets one try, since nothing is left of the game from which to try again. */
  closeErased({ session, messageId }: ErasedGame): void {
    const { id: gameId, channelId } = session;
    if (channelId === null) return;
    this.context.channels.noteServer({ ...session, channelId });
    const close = async (): Promise<void> => {
      if (messageId !== null) this.routes.recall(gameId, { channelId, messageId });
      const t = this.context.services.languages.inPublic(session);
      await this.routes.edit({ gameId, channelId, screen: erasedGameScreen(t), t }, false);
    };
    this.queues
      .run(gameId, close)
      .catch((err: unknown) => this.context.log.warn({ err, gameId }, 'Table not closed'));
  }

  get busy(): boolean {
    return this.context.api.pacer.busy || this.queues.busy;
  }

  private async showLatest(gameId: string, signal: AbortSignal): Promise<void> {
    const { sessions, store } = this.context.services;
    const session = sessions.byId(gameId);
    const before = this.shown.get(gameId);
    // As after every golf move, whose answer was the table.
    if (session && before?.basis === this.basisOf(session)) return this.markShown(session);
    const table = session && this.tableOf(session);
    if (!table || store.guilds.hasRemovedBot(session.guildId)) return this.retries.clear(gameId);
    const { digests } = table;
    const samePictures = before?.pictures === digests.pictures;
    if (samePictures && before.text === digests.text) return this.markShown(session);

    // An edit that fails may still have been made.
    this.shown.delete(gameId);
    try {
      const edited = await this.routes.edit(table, samePictures, signal);
      if (typeof edited === 'object') return await this.record(session, table, edited);
      // That a game has lapsed is not worth a new message, which would also reopen a thread.
      const lapsed = hasLapsed(session);
      if (lapsed && edited === 'gone') return await this.markShown(session);
      const shown = lapsed ? undefined : await this.routes.post(table, session.revision);
      await (shown ? this.record(session, table, shown) : this.retryLater(session, table));
    } catch (err) {
      if (isAbortOf(err, signal)) throw err;
      this.context.log.warn({ err, gameId }, 'Table not updated');
      if (hasCode(err, Code.UnknownChannel)) await this.channelGone(session);
      else if (isRefused(err)) await this.retryLater(session, table);
      else this.retries.add(gameId, table.channelId, MINUTE / 2);
    }
  }

  private async retryLater(session: Session, { gameId, channelId }: Table): Promise<void> {
    const oldNews = session.dueAt === null && this.context.now() - session.updatedAt > DAY;
    if (oldNews) await this.markShown(session);
    else this.retries.add(gameId, channelId, HOUR);
  }

  private async channelGone(session: Session): Promise<void> {
    const closed = await whenUnlocked(() => this.context.services.sessions.close(session.id));
    await this.markShown(closed.ok ? closed.value : session);
  }

  private tableOf(session: Session): Made | undefined {
    const { id: gameId, channelId, kind, status } = session;
    if (channelId === null) return undefined;
    const { services } = this.context;
    const ratings =
      status === 'finished' ? services.store.results.ratingChanges(gameId) : undefined;
    const t = services.languages.inPublic(session);
    const plain = tableScreen(t, gameOf(services.games, kind), session, ratings);
    const screen = withMissing(t, this.missingFor(session), plain);
    return { gameId, channelId, screen, t, digests: digestsOf(this.basisOf(session), screen) };
  }

  private basisOf(session: Session): string {
    const { locale } = this.context.services.languages.inPublic(session);
    return `${session.revision} ${locale} ${this.missingFor(session)}`;
  }

  private missingFor({ guildId, channelId, byToken, dueAt }: Session): readonly Lack[] {
    if (channelId === null) return [];
    this.context.channels.noteServer({ guildId, channelId, byToken });
    return dueAt === null || byToken ? [] : this.context.channels.missing(channelId);
  }

  private async record(session: Session, table: Made, { address, whole }: Shown): Promise<void> {
    this.routes.moveTo(table, address);
    if (whole) this.shown.set(session.id, table.digests);
    await this.markShown(session);
  }

  private async markShown({ id: gameId, channelId, revision }: Session): Promise<void> {
    try {
      await this.routes.record(gameId, revision);
      this.retries.clear(gameId);
    } catch (err) {
      this.context.log.warn({ err, gameId }, 'Table shown, but not recorded');
      if (channelId !== null) this.retries.add(gameId, channelId, HOUR);
    }
  }
}

/** It was closed for being idle, and not by anyone's doing. */
function hasLapsed({ status, activeAt, updatedAt }: Session): boolean {
  return status === 'ended' && updatedAt - activeAt > MINUTE;
}

function digestsOf(basis: string, screen: Screen): Digests {
  return { basis, text: digest([screen.text, screen.rows]), pictures: digestOfPictures(screen) };
}

import { gameOf } from '../../screens/presentation.js';
import { reminderFor } from '../../screens/table/clock.js';
import type { Session } from '../../store/games/session.js';
import { whenUnlocked } from '../../store/sqlite/database.js';
import { type Expiring, expiring, until } from '../expiring.js';
import { type Address, endOf, TOKEN_LIFE_MS } from '../rest/api.js';
import type { MessageContext } from './context.js';
import { EditQueues } from './edit-queues.js';
import { post, remove } from './show.js';

/** Pings those whom a game is waiting for. Each is a new message, since edits notify nobody. */
export class Reminders {
  private readonly queues: EditQueues;
  private readonly sent: Expiring<Address>;

  constructor(private readonly context: MessageContext) {
    this.queues = new EditQueues((err, gameId) =>
      context.log.warn({ err, gameId }, 'Reminder not sent'),
    );
    this.sent = expiring(TOKEN_LIFE_MS, context.now);
  }

  follow(session: Session): void {
    const { games, store } = this.context.services;
    const key = reminderFor(gameOf(games, session.kind).engine, session)?.key ?? null;
    if (key !== store.tableMessages.reminderOf(session.id).key) this.catchUp(session.id);
  }

  catchUp(gameId: string): void {
    this.queues.merge(gameId, () => this.showLatest(gameId));
  }

  get busy(): boolean {
    return this.queues.busy;
  }

  private async showLatest(gameId: string): Promise<void> {
    const { services } = this.context;
    const { tableMessages } = services.store;
    const session = services.sessions.byId(gameId);
    if (session?.channelId == null || services.store.guilds.hasRemovedBot(session.guildId)) return;
    const { channelId } = session;
    this.context.channels.noteServer(session.guildId, channelId);
    const wanted = reminderFor(gameOf(services.games, session.kind).engine, session);
    const key = wanted?.key ?? null;
    const standing = tableMessages.reminderOf(gameId);
    if (key === standing.key) return;

    // Recorded before it is sent: after a crash, a lost ping is better than a second one.
    await whenUnlocked(() => tableMessages.setReminder(gameId, { key, messageId: null }));
    if (standing.messageId !== null) {
      await remove(
        this.context,
        this.sent.get(gameId) ?? { channelId, messageId: standing.messageId },
      );
    }
    const shown = wanted && (await post(this.context, channelId, wanted.screen));
    if (shown === undefined) return;
    const { messageId } = shown.address;
    this.sent.set(gameId, shown.address, until(endOf(shown.address), this.context.now()));
    await whenUnlocked(() => tableMessages.setReminder(gameId, { key, messageId }));
  }
}

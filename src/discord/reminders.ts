import { reminderFor } from '../screens/clock.js';
import { gameOf } from '../screens/presentation.js';
import type { Session } from '../store/session.js';
import { type Address, endOf, TOKEN_LIFE_MS } from './api.js';
import { Expiring } from './expiring.js';
import { Lanes } from './lanes.js';
import type { Outlet } from './outlet.js';
import { post, remove } from './show.js';
import { whenUnlocked } from './unlocked.js';

/** Pings those whom a game is waiting for. Each is a new message, since edits notify nobody. */
export class Reminders {
  private readonly lanes: Lanes;
  private readonly sent: Expiring<Address>;

  constructor(private readonly outlet: Outlet) {
    this.lanes = new Lanes((err, gameId) => outlet.log.warn({ err, gameId }, 'Reminder not sent'));
    this.sent = new Expiring(TOKEN_LIFE_MS, outlet.now);
  }

  follow(session: Session): void {
    const { games, store } = this.outlet.services;
    const key = reminderFor(gameOf(games, session.kind).engine, session)?.key ?? null;
    if (key !== store.tableMessages.reminderOf(session.id).key) this.catchUp(session.id);
  }

  catchUp(gameId: string): void {
    this.lanes.merge(gameId, () => this.showLatest(gameId));
  }

  drain(): Promise<void> {
    return this.lanes.drain();
  }

  private async showLatest(gameId: string): Promise<void> {
    const { services } = this.outlet;
    const { tableMessages } = services.store;
    const session = services.sessions.byId(gameId);
    if (session?.channelId == null || services.store.guilds.hasRemovedBot(session.guildId)) return;
    const { channelId } = session;
    const wanted = reminderFor(gameOf(services.games, session.kind).engine, session);
    const key = wanted?.key ?? null;
    const standing = tableMessages.reminderOf(gameId);
    if (key === standing.key) return;

    // Recorded before it is sent: after a crash, a lost ping is better than a second one.
    await whenUnlocked(() => tableMessages.setReminder(gameId, { key, messageId: null }));
    if (standing.messageId !== null) {
      await remove(
        this.outlet,
        this.sent.get(gameId) ?? { channelId, messageId: standing.messageId },
      );
    }
    const shown = wanted && (await post(this.outlet, channelId, wanted.screen));
    if (shown === undefined) return;
    const { messageId } = shown.address;
    this.sent.set(gameId, shown.address, endOf(shown.address));
    await whenUnlocked(() => tableMessages.setReminder(gameId, { key, messageId }));
  }
}

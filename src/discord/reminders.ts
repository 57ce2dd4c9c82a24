import { reminderFor } from '../screens/clock.js';
import { gameOf } from '../screens/presentation.js';
import type { Session } from '../store/session.js';
import { Lanes } from './lanes.js';
import type { Outlet } from './outlet.js';
import { textPayload } from './payload.js';
import { whenUnlocked } from './unlocked.js';

/** Pings those whom a game is waiting for. Each is a new message, since edits notify nobody. */
export class Reminders {
  private readonly lanes: Lanes;

  constructor(private readonly outlet: Outlet) {
    this.lanes = new Lanes((err, gameId) => outlet.log.warn({ err, gameId }, 'Reminder not sent'));
  }

  follow({ id, pace }: Session): void {
    if (pace !== 'untimed') this.lanes.merge(id, () => this.showLatest(id));
  }

  drain(): Promise<void> {
    return this.lanes.drain();
  }

  private async showLatest(gameId: string): Promise<void> {
    const { api, services, log } = this.outlet;
    const { tableMessages } = services.store;
    const session = services.sessions.byId(gameId);
    if (session?.channelId == null) return;
    const { channelId } = session;
    const wanted = reminderFor(gameOf(services.games, session.kind).engine, session);
    const key = wanted?.key ?? null;
    const standing = tableMessages.reminderOf(gameId);
    if (key === standing.key) return;

    // Recorded before it is sent: after a crash, a lost ping is better than a second one.
    await whenUnlocked(() => tableMessages.setReminder(gameId, { key, messageId: null }));
    if (standing.messageId !== null) {
      await api
        .delete({ channelId, messageId: standing.messageId })
        .catch((err: unknown) => log.debug({ err, gameId }, 'Spent reminder not deleted'));
    }
    if (wanted === undefined) return;
    const messageId = await api.post(channelId, textPayload(wanted.screen));
    await whenUnlocked(() => tableMessages.setReminder(gameId, { key, messageId }));
  }
}

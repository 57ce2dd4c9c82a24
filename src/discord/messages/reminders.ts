import { gameOf } from '../../screens/presentation.js';
import type { ReminderScreen } from '../../screens/table/reminder.js';
import { endReminderFor, reminderFor } from '../../screens/table/reminder.js';
import type { Session } from '../../store/games/session.js';
import { isOver } from '../../store/games/session.js';
import { whenUnlocked } from '../../store/sqlite/database.js';
import { type Expiring, expiring, until } from '../expiring.js';
import { type Address, endOf, TOKEN_LIFE_MS } from '../rest/api.js';
import { textPayload } from '../rest/payload.js';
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
    const standing = this.context.services.store.tableMessages.reminderOf(session.id);
    const wanted = this.wantedFor(session);
    if (keyOf(wanted) === standing.key) return;
    // When requests are scarce, a first nudge and any tidying give way to the tables' new rolls.
    const isWarning = wanted !== undefined && session.clock?.warned === true;
    const show = (): void => this.catchUp(session.id);
    this.context.api.pacer.whenFree(`reminder ${session.id}`, show, !isWarning);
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
    this.context.channels.noteServer({ ...session, channelId });
    const wanted = this.wantedFor(session);
    const key = keyOf(wanted);
    const standing = tableMessages.reminderOf(gameId);
    if (key === standing.key) return;
    const earlier =
      standing.messageId === null
        ? undefined
        : (this.sent.get(gameId) ?? { channelId, messageId: standing.messageId });
    if (wanted && standing.key?.split(' ')[0] === wanted.occasion) {
      await whenUnlocked(() => tableMessages.setReminder(gameId, { ...standing, key }));
      if (earlier)
        await this.context.api.edit(earlier, textPayload({ ...wanted.screen, pings: [] }));
      return;
    }
    // Recorded before it is sent: after a crash, a lost ping is better than a second one.
    await whenUnlocked(() => tableMessages.setReminder(gameId, { key, messageId: null }));
    if (earlier) await remove(this.context, earlier);
    const t = services.languages.inPublic(session);
    const shown = wanted && (await post(t, this.context, channelId, wanted.screen));
    if (shown === undefined) return;
    const { messageId } = shown.address;
    this.sent.set(gameId, shown.address, until(endOf(shown.address), this.context.now()));
    await whenUnlocked(() => tableMessages.setReminder(gameId, { key, messageId }));
  }

  private wantedFor(session: Session): ReminderScreen | undefined {
    const { games, store, languages } = this.context.services;
    const wantsPings = (userId: string): boolean => store.preferences.of(userId).pings;
    const [t, game] = [languages.inPublic(session), gameOf(games, session.kind)];
    if (!isOver(session)) return reminderFor(t, game.engine, session, wantsPings);
    const waiting = store.waitingList.of(session.id).map(({ userId }) => userId);
    return endReminderFor(
      t,
      game,
      session,
      { waiting, tableId: store.tableMessages.idOf(session.id) },
      wantsPings,
    );
  }
}

function keyOf(reminder: ReminderScreen | undefined): string | null {
  return reminder ? `${reminder.occasion} ${reminder.seats}` : null;
}

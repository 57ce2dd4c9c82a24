import type { Engine, Seat } from '../../engine/engine.js';
import { itemAt } from '../../engine/lists.js';
import { PINGS_PER_POST } from '../../events/tournaments/rounds.js';
import type { Translate } from '../../locale/translate.js';
import { awaitedHumans } from '../../sessions/people.js';
import { MISSES_ALLOWED } from '../../sessions/time/timeouts.js';
import type { Session } from '../../store/games/session.js';
import type { HostedGame } from '../presentation.js';
import { panelButton } from '../presentation.js';
import type { Screen } from '../screen.js';
import { linkButton } from '../screen.js';
import { named } from '../text/seat-names.js';
import { showName } from '../text/user-text.js';
import { lines } from '../text/words.js';
import { relativeTime } from './clock.js';
import { rematchRow, resultInBrief } from './result.js';

export interface ReminderScreen {
  /** Nobody is pinged twice for one occasion. */
  readonly occasion: string;
  /** Whom it names, which may grow fewer. */
  readonly seats: readonly Seat[];
  readonly screen: Screen;
}

/** The ping that should stand in the channel now, if any. */
export function reminderFor(
  t: Translate,
  engine: Engine,
  session: Session,
  wantsPings: (userId: string) => boolean = () => true,
): ReminderScreen | undefined {
  const { id, clock, pace, state } = session;
  if (clock === null || state === null) return undefined;
  const isDue = (seat: Seat): boolean =>
    clock.warned || pace === 'slow' || (clock.nudgeLead === null && clock.idle.includes(seat));
  const seats = awaitedHumans(engine, session).filter((seat) => {
    const { userId } = itemAt(session.seats, seat);
    return isDue(seat) && !engine.planned?.(state, seat) && userId !== null && wantsPings(userId);
  });
  if (seats.length === 0) return undefined;
  const occupants = named(t, session.seats);
  const late = seats.map((seat) => itemAt(occupants, seat));
  const pings = late.flatMap(({ userId }) => userId ?? []).slice(0, PINGS_PER_POST);
  const call = {
    names: mentions(pings),
    count: pings.length,
    when: relativeTime(clock.deadline),
  };
  const lastChance = late.filter(({ misses }) => misses === MISSES_ALLOWED - 1).map(showName);
  const text = lines(
    clock.warned
      ? `⏰ ${t(pace === 'own' ? 'reminder-own-pace' : 'reminder-warning', call)}`
      : `🎲 ${t('reminder-your-move', call)}`,
    lastChance.length > 0 &&
      t('reminder-last-chance', { names: t.list(lastChance, 'and', 4), count: lastChance.length }),
  );
  const play = panelButton(id, { label: t('reminder-play'), style: 'success' });
  return {
    occasion: `${clock.task}:${clock.warned}`,
    seats,
    screen: { text, pings, rows: [[play]] },
  };
}

/** Once a game is over: for those who played it at their own pace, or who `wait` for its rematch. */
export function endReminderFor(
  t: Translate,
  game: HostedGame,
  session: Session,
  { waiting, tableId }: { readonly waiting: readonly string[]; readonly tableId: string | null },
  wantsPings: (userId: string) => boolean,
): ReminderScreen | undefined {
  const { guildId, channelId, pace, status } = session;
  const isNews = pace === 'own' && status === 'finished' && session.tournamentId === null;
  const players = isNews ? session.seats.flatMap(({ userId }) => userId ?? []) : [];
  const pings = [...players, ...waiting].filter(wantsPings).slice(0, PINGS_PER_POST);
  if (pings.length === 0) return undefined;
  const names = mentions(pings);
  const link =
    guildId && channelId && tableId
      ? [linkButton(t('card-see-result'), guildId, channelId, tableId)]
      : [];
  const screen = isNews
    ? {
        text: lines(`📣 ${t('reminder-result', { names })}`, resultInBrief(t, game, session)),
        rows: [link],
      }
    : {
        text: `🔁 ${t('reminder-rematch', { names, count: pings.length })}`,
        rows: [rematchRow(t, session)],
      };
  return { occasion: 'end', seats: [], screen: { ...screen, pings } };
}

export function mentions(userIds: readonly string[]): string {
  return userIds.map((userId) => `<@${userId}>`).join(' ');
}

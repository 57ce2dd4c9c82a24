import type { Engine, Seat } from '../../engine/engine.js';
import { itemAt } from '../../engine/lists.js';
import type { Translate } from '../../locale/translate.js';
import { awaitedHumans } from '../../sessions/people.js';
import { MISSES_ALLOWED } from '../../sessions/time/timeouts.js';
import type { Session } from '../../store/games/session.js';
import { panelButton } from '../presentation.js';
import type { Screen } from '../screen.js';
import { named } from '../text/seat-names.js';
import { showName } from '../text/user-text.js';
import { lines } from '../text/words.js';
import { relativeTime } from './clock.js';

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
  const pings = late.flatMap(({ userId }) => userId ?? []);
  const call = {
    names: pings.map((userId) => `<@${userId}>`).join(' '),
    count: pings.length,
    when: relativeTime(clock.deadline),
  };
  const lastChance = late.filter(({ misses }) => misses === MISSES_ALLOWED - 1).map(showName);
  const text = lines(
    clock.warned ? `⏰ ${t('reminder-warning', call)}` : `🎲 ${t('reminder-your-move', call)}`,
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

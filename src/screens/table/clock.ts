import type { Engine, Seat } from '../../engine/engine.js';
import { itemAt } from '../../engine/lists.js';
import { awaitedHumans } from '../../sessions/people.js';
import { MISSES_ALLOWED } from '../../sessions/time/timeouts.js';
import type { Pace, Session } from '../../store/games/session.js';
import { makeCustomId } from '../custom-id.js';
import type { Screen } from '../screen.js';
import { showName } from '../text/user-text.js';
import { lines, list } from '../text/words.js';

export const PACES: Record<Pace, string> = {
  live: 'Live: 2 minutes a move',
  slow: 'Slow: a day a move',
  untimed: 'Untimed',
};

export function readPace(text: string | undefined): Pace {
  return text === 'slow' || text === 'untimed' ? text : 'live';
}

/** Discord shows it as "in 2 minutes", and counts down by itself. */
export function relativeTime(at: number): string {
  return `<t:${Math.floor(at / 1000)}:R>`;
}

export function withClock(session: Session, table: Screen): Screen {
  if (session.paused) {
    return {
      ...table,
      text: lines(table.text, '', '⏸️ **Paused** while everyone is away. Any player can resume.'),
      rows: [
        [{ id: makeCustomId('resume', session.id), label: 'Resume', emoji: '▶️', style: 'success' }],
      ],
    };
  }
  if (session.clock === null) return table;
  const away = session.seats
    .filter(({ misses, departure }) => misses > 0 && departure === null)
    .map((occupant) => `${showName(occupant)} (${occupant.misses} of ${MISSES_ALLOWED})`);
  const missed = away.length > 0 ? ` Missed moves, made for them: ${list(away, 'and', 4)}.` : '';
  return {
    ...table,
    text: lines(table.text, `-# ⏱️ Time runs out ${relativeTime(session.clock.deadline)}.${missed}`),
  };
}

export function withOwnClock({ clock, seats }: Session, seat: Seat, panel: Screen): Screen {
  if (clock === null) return panel;
  const missed =
    itemAt(seats, seat).misses > 0 ? ' You missed your last move, so it was made for you.' : '';
  return {
    ...panel,
    text: lines(panel.text, `-# ⏱️ Time runs out ${relativeTime(clock.deadline)}.${missed}`),
  };
}

/** The ping that should stand in the channel now, if any. One with the same key is not sent twice. */
export function reminderFor(
  engine: Engine,
  session: Session,
): { key: string; screen: Screen } | undefined {
  const { clock, pace, seats, kind } = session;
  if (clock === null || (!clock.warned && pace !== 'slow')) return undefined;
  const late = awaitedHumans(engine, session).map((seat) => itemAt(seats, seat));
  const pings = late.flatMap(({ userId }) => userId ?? []);
  if (pings.length === 0) return undefined;
  const names = pings.map((id) => `<@${id}>`).join(' ');
  const when = relativeTime(clock.deadline);
  const lastChance = late.filter(({ misses }) => misses === MISSES_ALLOWED - 1).map(showName);
  const text = clock.warned
    ? `⏰ ${names}: your move will be made for you ${when}.`
    : `🎲 ${names}: it is your move, and time runs out ${when}.`;
  return {
    key: `${clock.task}:${clock.warned}`,
    screen: {
      text: lines(
        text,
        lastChance.length > 0 && `One more miss costs ${list(lastChance, 'and', 4)} the seat.`,
        `-# Lost the game in the chat? \`/${kind} table\` brings it back.`,
      ),
      pings,
    },
  };
}

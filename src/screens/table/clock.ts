import type { Seat } from '../../engine/engine.js';
import { itemAt } from '../../engine/lists.js';
import { MISSES_ALLOWED } from '../../sessions/time/timeouts.js';
import type { Pace, Session } from '../../store/games/session.js';
import { makeCustomId } from '../custom-id.js';
import type { Button, Screen } from '../screen.js';
import { withButtons } from '../screen.js';
import { showName } from '../text/user-text.js';
import { lines, list } from '../text/words.js';

export const PACES: Record<Pace, string> = {
  live: 'Live: 2 minutes a move',
  slow: 'Slow: a day a move',
  untimed: 'Untimed',
};

const PAUSED = '⏸️ **Paused** while everyone is away. Any player can resume.';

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
      text: lines(table.text, '', PAUSED),
      rows: [[resumeButton(session)]],
    };
  }
  if (session.clock === null) return table;
  const away = session.seats
    .filter(({ misses, departure }) => misses > 0 && departure === null)
    .map((occupant) => `${showName(occupant)} (${occupant.misses} of ${MISSES_ALLOWED})`);
  const missed = away.length > 0 ? ` Moves finished by the clock: ${list(away, 'and', 4)}.` : '';
  return {
    ...table,
    text: lines(table.text, `-# ⏱️ Time runs out ${relativeTime(session.clock.deadline)}.${missed}`),
  };
}

export function withOwnClock(session: Session, seat: Seat, panel: Screen): Screen {
  const { clock, seats, paused } = session;
  if (paused) {
    const rows = withButtons(panel.rows ?? [], [resumeButton(session)]);
    return { ...panel, text: lines(panel.text, PAUSED), rows };
  }
  if (clock === null) return panel;
  const missed =
    itemAt(seats, seat).misses > 0
      ? ' Your last move ran out of time, and was finished for you.'
      : '';
  return {
    ...panel,
    text: lines(panel.text, `-# ⏱️ Time runs out ${relativeTime(clock.deadline)}.${missed}`),
  };
}

function resumeButton({ id }: Session): Button {
  return { id: makeCustomId('resume', id), label: 'Resume', emoji: '▶️', style: 'success' };
}

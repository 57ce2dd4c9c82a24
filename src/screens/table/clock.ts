import type { Engine, Seat } from '../../engine/engine.js';
import { itemAt } from '../../engine/lists.js';
import type { Translate } from '../../locale/translate.js';
import { MISSES_ALLOWED } from '../../sessions/time/timeouts.js';
import type { Clock, Pace, Session } from '../../store/games/session.js';
import { makeCustomId } from '../custom-id.js';
import type { Button, Screen } from '../screen.js';
import { withButtons } from '../screen.js';
import { named } from '../text/seat-names.js';
import { showName } from '../text/user-text.js';
import { lines } from '../text/words.js';

export const PACES: readonly Pace[] = ['live', 'slow', 'untimed'];

export function readPace(text: string | undefined, engine: Engine): Pace {
  if (text === 'own' && engine.sameDice) return text;
  return text === 'slow' || text === 'untimed' ? text : 'live';
}

/** Discord shows it as "in 2 minutes", and counts down by itself. */
export function relativeTime(at: number): string {
  return `<t:${Math.floor(at / 1000)}:R>`;
}

export function withClock(t: Translate, session: Session, table: Screen): Screen {
  if (session.paused) {
    return {
      ...table,
      text: lines(table.text, '', `⏸️ ${t('clock-paused')}`),
      rows: [[resumeButton(t, session)]],
    };
  }
  if (session.clock === null) return table;
  const away = named(t, session.seats)
    .filter(({ misses, departure }) => misses > 0 && departure === null)
    .map((occupant) =>
      t('clock-misses', {
        name: showName(occupant),
        misses: occupant.misses,
        allowed: MISSES_ALLOWED,
      }),
    );
  const missed = away.length > 0 && t('clock-missed', { names: t.list(away, 'and', 4) });
  return { ...table, text: lines(table.text, clockLine(t, session.clock, missed)) };
}

export function withOwnClock(t: Translate, session: Session, seat: Seat, panel: Screen): Screen {
  const { clock, seats, paused } = session;
  if (paused) {
    const rows = withButtons(panel.rows ?? [], [resumeButton(t, session)]);
    return { ...panel, text: lines(panel.text, `⏸️ ${t('clock-paused')}`), rows };
  }
  if (clock === null) return panel;
  const missed = itemAt(seats, seat).misses > 0 && t('clock-own-missed');
  return { ...panel, text: lines(panel.text, clockLine(t, clock, missed)) };
}

function clockLine(t: Translate, { deadline }: Clock, missed: string | false): string {
  const line = `-# ⏱️ ${t('clock-runs-out', { when: relativeTime(deadline) })}`;
  return missed ? `${line} ${missed}` : line;
}

function resumeButton(t: Translate, { id }: Session): Button {
  return { id: makeCustomId('resume', id), label: t('clock-resume'), emoji: '▶️', style: 'success' };
}

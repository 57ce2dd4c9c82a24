import type { Engine } from '../../engine/engine.js';
import { DAY, HOUR, MINUTE } from '../../engine/time.js';
import { type Clock, isOver, type Session } from '../../store/games/session.js';
import { hasWaitedLong, isFairlyUnderWay } from '../fairness.js';
import { awaitedHumans, humansAtTable, onTimeHumans, seatOf } from '../people.js';

const DAILY_OVERTIME = HOUR;

const NUDGE_AFTER = 15_000;

const TIMES = {
  live: { move: 2 * MINUTE, lengthy: 5 * MINUTE, warning: 40_000 },
  slow: { move: DAY, lengthy: DAY, warning: 3 * HOUR },
} as const;

/** The session with the clock that its state calls for, and the time at which it next falls due. */
export function withDeadlines(engine: Engine, session: Session, now: number): Session {
  const timed = { ...session, clock: clockFor(engine, session, now) };
  return { ...timed, dueAt: isOver(session) ? null : Math.min(alarmOf(timed), expiryOf(timed)) };
}

/** When the clock next nudges, warns or runs out. */
export function alarmOf(session: Session): number {
  const { clock } = session;
  if (clock === null) return Number.POSITIVE_INFINITY;
  if (clock.warned) return clock.deadline;
  const nudges = clock.nudgeLead !== null && clock.idle.length > 0;
  return nudges ? clock.deadline - clock.nudgeLead : warningOf(session);
}

export function warningOf({ clock, pace, timeLimit }: Session): number {
  if (clock === null || pace === 'untimed') return Number.POSITIVE_INFINITY;
  if (pace === 'own') return clock.deadline - Math.min(TIMES.slow.warning, (timeLimit ?? DAY) / 4);
  return clock.deadline - TIMES[pace].warning;
}

/** The end of a daily challenge's date. Those of earlier releases have no limit, and go by UTC. */
export function midnightOf({ day, createdAt, timeLimit }: Session): number {
  return timeLimit === null ? ((day ?? 0) + 1) * DAY : createdAt + timeLimit;
}

export function expiryOf(session: Session): number {
  const { status, pace, activeAt, day } = session;
  if (day !== null) {
    // Midnight does not take the sheet from someone who is in the middle of it.
    const midnight = midnightOf(session);
    return Math.min(midnight + DAILY_OVERTIME, Math.max(midnight, activeAt + 10 * MINUTE));
  }
  if (status !== 'lobby') return activeAt + 14 * DAY;
  return activeAt + (pace === 'slow' ? DAY : 30 * MINUTE);
}

/** A game with a result at stake gets longer, from its own players above all. */
export function mayBeReplaced(
  engine: Engine,
  session: Session,
  userId: string,
  now: number,
): boolean {
  const { pace, activeAt } = session;
  if (pace === 'slow' || pace === 'own' || session.tournamentId !== null) return false;
  const atStake = onTimeHumans(session).length > 1 && isFairlyUnderWay(engine, session);
  const guarded = atStake && (pace === 'untimed' || seatOf(session, userId) !== null);
  return guarded ? hasWaitedLong(session, now) : now - activeAt >= HOUR;
}

function clockFor(engine: Engine, session: Session, now: number): Clock | null {
  const { status, state, pace, paused, clock } = session;
  if (status !== 'playing' || state === null || pace === 'untimed' || paused) return null;
  if (pace === 'own') {
    const deadline = now + (session.timeLimit ?? DAY);
    return clock ?? { task: pace, deadline, warned: false, idle: [], nudgeLead: null };
  }
  if (session.channelId === null) return null;
  if (!keepsOthersWaiting(engine, session)) return null;

  const { task, lengthy } = engine.awaited(state);
  if (clock?.task === task) return clock;
  const limit = TIMES[pace][lengthy ? 'lengthy' : 'move'];
  return {
    task,
    deadline: now + limit,
    warned: false,
    idle: awaitedHumans(engine, session),
    nudgeLead: pace === 'live' ? limit - NUDGE_AFTER : null,
  };
}

/** A latecomer puts no clock on someone's solo. In a tournament even a table's last player has others waiting. */
function keepsOthersWaiting(engine: Engine, session: Session): boolean {
  const [awaited, onTime] = [awaitedHumans(engine, session), onTimeHumans(session)];
  if (awaited.length === 0) return false;
  if (session.tournamentId !== null || onTime.length > 1) return true;
  return (
    humansAtTable(engine, session).length > 1 && !awaited.some((seat) => onTime.includes(seat))
  );
}

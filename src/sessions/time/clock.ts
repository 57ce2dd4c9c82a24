import type { Engine } from '../../engine/engine.js';
import { DAY, HOUR, MINUTE } from '../../engine/time.js';
import { type Clock, isOver, type Session } from '../../store/games/session.js';
import { hasWaitedLong, isFairlyUnderWay } from '../fairness.js';
import { awaitedHumans, seatedHumans, seatOf } from '../people.js';

export const DAILY_OVERTIME = HOUR;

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

export function warningOf({ clock, pace }: Session): number {
  if (clock === null || pace === 'untimed') return Number.POSITIVE_INFINITY;
  return clock.deadline - TIMES[pace].warning;
}

export function expiryOf({ status, pace, activeAt, day }: Session): number {
  if (day !== null) {
    // Midnight does not take the sheet from someone who is in the middle of it.
    const midnight = (day + 1) * DAY;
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
  if (pace === 'slow') return false;
  const atStake = seatedHumans(session).length > 1 && isFairlyUnderWay(engine, session);
  const guarded = atStake && (pace === 'untimed' || seatOf(session, userId) !== null);
  return guarded ? hasWaitedLong(session, now) : now - activeAt >= HOUR;
}

function clockFor(engine: Engine, session: Session, now: number): Clock | null {
  const { status, state, pace, paused, clock } = session;
  if (status !== 'playing' || state === null || pace === 'untimed' || paused) return null;
  if (seatedHumans(session).length < 2 || awaitedHumans(engine, session).length === 0) return null;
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

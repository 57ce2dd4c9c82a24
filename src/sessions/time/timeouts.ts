import type { Engine, Seat } from '../../engine/engine.js';
import { itemAt } from '../../engine/lists.js';
import { accept } from '../../engine/ruling.js';
import type { Session } from '../../store/games/session.js';
import { closeAtDeadline } from '../own-pace.js';
import { awaitedHumans, humansAtTable, seatOf } from '../people.js';
import { type Change, chain, depart, enter } from '../play.js';
import type { SessionRuling } from '../refusals.js';
import { abandon } from './abandon.js';
import { alarmOf, expiryOf, warningOf } from './clock.js';

export const MISSES_ALLOWED = 3;

/** Whatever has fallen due: an expiry, a nudge, a warning or a deadline. */
export function fallDue(engine: Engine, session: Session, now: number): SessionRuling<Change> {
  if (now >= expiryOf(session)) return abandon(engine, session);
  const { clock } = session;
  if (clock === null || now < alarmOf(session)) return accept({ session });
  if (now >= clock.deadline)
    return accept(
      session.pace === 'own'
        ? closeAtDeadline(engine, session)
        : runOut(engine, session, clock.task),
    );
  const warned = now >= warningOf(session);
  return accept({ session: { ...session, clock: { ...clock, warned, nudgeLead: null } } });
}

/** A player who moves or resumes is back: their misses are forgiven, and a pause is over. */
export function withPresence(session: Session, userId: string): Session {
  const seat = seatOf(session, userId);
  if (seat === null) return session;
  const back = itemAt(session.seats, seat).misses > 0 ? withMisses(session, seat, 0) : session;
  return { ...withStir(back, seat), paused: false };
}

export function withStir(session: Session, seat: Seat): Session {
  const { clock } = session;
  if (!clock?.idle.includes(seat)) return session;
  return { ...session, clock: { ...clock, idle: clock.idle.filter((other) => other !== seat) } };
}

function runOut(engine: Engine, session: Session, task: string): Change {
  const late = awaitedHumans(engine, session);
  const allAway = humansAtTable(engine, session).every(
    (seat) => late.includes(seat) || itemAt(session.seats, seat).misses > 0,
  );
  if (allAway && session.tournamentId === null) return { session: { ...session, paused: true } };

  let change: Change = { session };
  const apply = (ruling: SessionRuling<Change>): void => {
    change = chain(change, ruling);
  };
  const stateIfAwaited = (seat: Seat): object | null => {
    const { state } = change.session;
    const awaited = awaitedHumans(engine, change.session).includes(seat);
    return state && awaited && engine.awaited(state).task === task ? state : null;
  };

  for (const seat of late) {
    const misses = itemAt(session.seats, seat).misses + 1;
    change = { ...change, session: withMisses(change.session, seat, misses) };
    if (misses >= MISSES_ALLOWED) apply(depart(engine, change.session, seat, 'timedOut'));
    for (let state = stateIfAwaited(seat); state !== null; state = stateIfAwaited(seat)) {
      const move = engine.plainMove(engine.view(state, seat));
      apply(enter(engine, change.session, { kind: 'move', seat, move, byClock: true }));
    }
  }
  return change;
}

function withMisses(session: Session, seat: Seat, misses: number): Session {
  return {
    ...session,
    seats: session.seats.with(seat, { ...itemAt(session.seats, seat), misses }),
  };
}

import type { Seat } from '../engine/engine.js';
import { itemAt } from '../engine/lists.js';
import type { Departure, Session } from '../store/games/session.js';
import { seatedHumans } from './people.js';

const LEAVERS_NAMED = 3;

/** Before play the seats close up. The host is the earliest to join of those still there. */
export function leaveLobby(session: Session, seat: Seat, departure: Departure): Session {
  const { userId, name, username } = itemAt(session.seats, seat);
  const all = [...session.departed, ...(userId ? [{ userId, name, username, departure }] : [])];
  const departed = all.filter(
    (one, n) => one.departure === 'kicked' || n >= all.length - LEAVERS_NAMED,
  );
  const rest = { ...session, departed, seats: session.seats.toSpliced(seat, 1) };
  const [host] = seatedHumans(rest);
  return host === undefined ? { ...session, status: 'ended', departed: [] } : { ...rest, host };
}

export function withoutDeparted(session: Session, userId: string): Session {
  return { ...session, departed: session.departed.filter((one) => one.userId !== userId) };
}

import type { Engine, Seat } from '../engine/engine.js';
import { itemAt } from '../engine/lists.js';
import { refuse } from '../engine/ruling.js';
import type { Session } from '../store/games/session.js';
import { runsTable } from './lobby.js';
import type { Actor } from './people.js';
import type { Change } from './play.js';
import { chain, depart, enter } from './play.js';
import type { SessionRuling } from './refusals.js';

/** For the host, once everyone who has joined is done. */
export function closeEarly(
  engine: Engine,
  session: Session,
  actor: Pick<Actor, 'userId' | 'moderator'>,
): SessionRuling<Change> {
  if (!runsTable(session, actor)) return refuse({ reason: 'hostOnly' });
  const players = stillPlaying(engine, session).map((seat) => itemAt(session.seats, seat));
  if (players.length > 0) return refuse({ reason: 'stillPlaying', players });
  return enter(engine, session, { kind: 'close', seat: session.host });
}

/** Whoever has not finished by then loses their seat. */
export function closeAtDeadline(engine: Engine, session: Session): Change {
  let change: Change = { session };
  for (const seat of stillPlaying(engine, session)) {
    if (change.session.status !== 'playing') break;
    change = chain(change, depart(engine, change.session, seat, 'timedOut'));
  }
  if (change.session.status !== 'playing') return change;
  return chain(change, enter(engine, change.session, { kind: 'close', seat: session.host }));
}

/** Computers too. */
export function stillPlaying(engine: Engine, { state }: Session): readonly Seat[] {
  return state ? engine.awaited(state).seats : [];
}

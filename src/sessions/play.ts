import type { Engine, Seat } from '../engine/engine.js';
import { itemAt } from '../engine/lists.js';
import { applyEntry, type LogEntry } from '../engine/log.js';
import { accept, refuse } from '../engine/ruling.js';
import { type Departure, isOver, type Session } from '../store/games/session.js';
import { leaveLobby } from './departed.js';
import { hasMoved, isFairlyUnderWay } from './fairness.js';
import { hasMove, onTimeHumans, seatedHumans, seatOf } from './people.js';
import type { SessionRuling } from './refusals.js';

/** A session as it should next be stored, with the log entries that led there. */
export interface Change {
  readonly session: Session;
  readonly entries?: readonly LogEntry[];
}

/** The seat and step that a button was drawn for. */
export interface Stamp {
  readonly seat: Seat;
  readonly step: number;
}

/** The seat from which this person may move now, with a button so stamped if there is one. */
export function seatToMove(
  engine: Engine,
  session: Session,
  userId: string,
  stamp?: Stamp,
): SessionRuling<Seat> {
  if (isOver(session)) return refuse({ reason: 'gameOver' });
  const seat = seatOf(session, userId);
  if (seat === null) return refuse({ reason: 'notSeated' });
  if (session.state === null) return refuse({ reason: 'notBegun' });
  if (stamp && stamp.seat !== seat)
    return refuse({ reason: 'notYourButton', owner: stamp.seat, seats: session.seats });
  if (stamp && stamp.step !== engine.step(session.state, seat)) {
    return refuse({ reason: 'staleButton' });
  }
  return accept(seat);
}

/** The one door through which a game's state changes. */
export function enter(engine: Engine, session: Session, entry: LogEntry): SessionRuling<Change> {
  if (session.state === null) return refuse({ reason: 'notBegun' });
  const at = { seed: session.seed, index: session.logLength };
  const ruling = applyEntry(engine, session.state, entry, at);
  if (!ruling.ok) return refuse({ reason: 'rules', refusal: ruling.refusal });

  const state = ruling.value;
  const over = engine.outcome(state) !== null;
  // Votes lapse when the table moves on: playing on is how a proposal is turned down.
  const movedOn = over || engine.turn(state) !== engine.turn(session.state);
  const mover = itemAt(session.seats, entry.seat);
  const isFirstMove =
    entry.kind === 'move' && !mover.moved && hasMoved(engine, { ...session, state }, entry.seat);
  return accept({
    entries: [entry],
    session: {
      ...session,
      seats: isFirstMove
        ? session.seats.with(entry.seat, { ...mover, moved: true })
        : session.seats,
      state,
      status: over ? 'finished' : 'playing',
      logLength: session.logLength + 1,
      motions: movedOn ? [] : session.motions,
      departed: over ? [] : session.departed,
    },
  });
}

export function leave(engine: Engine, session: Session, userId: string): SessionRuling<Change> {
  const seat = seatOf(session, userId);
  return seat === null ? refuse({ reason: 'notSeated' }) : depart(engine, session, seat, 'left');
}

export function depart(
  engine: Engine,
  session: Session,
  seat: Seat,
  departure: Departure,
): SessionRuling<Change> {
  if (session.status === 'lobby') return accept({ session: leaveLobby(session, seat, departure) });
  // Someone who only had a look, alone or with computers, has no game to abandon.
  const unmoved = !hasMoved(engine, session, seat);
  const people = session.seats.filter(({ computerLevel }) => computerLevel === null);
  if (unmoved && people.length === 1 && people[0] === session.seats[seat])
    return accept(stop(session));

  const leftEarly = !isFairlyUnderWay(engine, session, seat);
  const seats = session.seats.with(seat, { ...itemAt(session.seats, seat), departure, leftEarly });
  const host = onTimeHumans({ ...session, seats })[0] ?? session.host;
  const left = enter(engine, { ...session, seats, host, motions: [] }, { kind: 'leave', seat });
  return left.ok ? withoutLoneComputers(engine, left.value) : left;
}

/** Computers do not hold a channel to play among themselves. */
function withoutLoneComputers(engine: Engine, change: Change): SessionRuling<Change> {
  const { session } = change;
  if (session.status !== 'playing' || seatedHumans(session).length > 0) return accept(change);
  const next = session.seats.findIndex(({ departure }) => departure === null);
  return accept(chain(change, depart(engine, session, next, 'left')));
}

export function takeHint(engine: Engine, session: Session, userId: string): SessionRuling<Change> {
  const seat = seatToMove(engine, session, userId);
  if (!seat.ok) return seat;
  if (session.day !== null) return refuse({ reason: 'noHintsInDaily' });
  if (session.tournamentId !== null) return refuse({ reason: 'noHintsInTournament' });
  if (!hasMove(engine, session, seat.value)) return refuse({ reason: 'nothingToDecide' });
  const assisted = { ...itemAt(session.seats, seat.value), assisted: true };
  return accept({ session: { ...session, seats: session.seats.with(seat.value, assisted) } });
}

/** One change, and then a second that the rules cannot refuse. */
export function chain(first: Change, second: SessionRuling<Change>): Change {
  if (!second.ok) throw new Error(`A plain move was refused: ${JSON.stringify(second.refusal)}`);
  const { session, entries = [] } = second.value;
  return { session, entries: [...(first.entries ?? []), ...entries] };
}

export function stop(session: Session): Change {
  return { session: { ...session, status: 'ended', motions: [], departed: [] } };
}

export function unlogged(ruling: SessionRuling): SessionRuling<Change> {
  return ruling.ok ? accept({ session: ruling.value }) : ruling;
}

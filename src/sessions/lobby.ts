import { randomBytes } from 'node:crypto';
import { makeSeed } from '../engine/dice.js';
import type { Engine, Level, Seat } from '../engine/engine.js';
import { itemAt } from '../engine/lists.js';
import { firstState } from '../engine/log.js';
import { accept, refuse } from '../engine/ruling.js';
import type { Departure, Pace, Session } from '../store/games/session.js';
import { type Actor, occupantFor, type Person, seatedHumans, seatOf } from './people.js';
import type { SessionRuling } from './refusals.js';

export const MOST_COMPUTERS = 10;
const LEAVERS_NAMED = 3;

/** What `start` asks for. */
export interface Setup {
  readonly kind: string;
  readonly options: object;
  readonly pace: Pace;
}

export function openLobby(
  engine: Engine,
  { options, pace }: Setup,
  place: Pick<Session, 'guildId' | 'channelId'>,
  host: Person,
  now: number,
): Session {
  return {
    id: randomBytes(8).toString('hex'),
    kind: engine.kind,
    rulesVersion: engine.rulesVersion,
    guildId: place.guildId,
    channelId: place.channelId,
    locale: host.locale ?? 'en-US',
    day: null,
    status: 'lobby',
    host: 0,
    seats: [occupantFor(host)],
    options,
    seed: makeSeed(),
    state: null,
    logLength: 0,
    motions: [],
    departed: [],
    rematched: false,
    rematchOf: null,
    pace,
    paused: false,
    clock: null,
    activeAt: now,
    dueAt: null,
    revision: 1,
    createdAt: now,
    updatedAt: now,
  };
}

export function join(engine: Engine, session: Session, person: Person): SessionRuling {
  if (seatOf(session, person.userId) !== null) return refuse({ reason: 'alreadySeated' });
  if (session.status !== 'lobby') return refuse({ reason: 'alreadyBegun' });
  if (
    session.departed.some(
      ({ userId, departure }) => userId === person.userId && departure === 'kicked',
    )
  )
    return refuse({ reason: 'kicked' });
  if (session.seats.length >= engine.maxSeats) {
    return refuse({ reason: 'tableFull', seats: engine.maxSeats });
  }
  return accept({
    ...withoutDeparted(session, person.userId),
    seats: [...session.seats, occupantFor(person)],
  });
}

export function computersIn({ seats }: Session): Seat[] {
  return seats.flatMap(({ computerLevel }, seat) => (computerLevel === null ? [] : [seat]));
}

export function roomForComputer(engine: Engine, session: Session): boolean {
  if (engine.think === undefined) return false;
  return session.seats.length < engine.maxSeats && computersIn(session).length < MOST_COMPUTERS;
}

export function seatComputer(
  engine: Engine,
  session: Session,
  actor: Actor,
  level: Level,
): SessionRuling {
  if (session.status !== 'lobby') return refuse({ reason: 'alreadyBegun' });
  if (!runsTable(session, actor)) return refuse({ reason: 'hostOnly' });
  if (engine.think === undefined) return refuse({ reason: 'noComputers' });
  if (session.seats.length >= engine.maxSeats)
    return refuse({ reason: 'tableFull', seats: engine.maxSeats });
  if (!roomForComputer(engine, session))
    return refuse({ reason: 'tooManyComputers', limit: MOST_COMPUTERS });
  // Screens name it, each in its reader's language.
  const computer = {
    ...occupantFor({ userId: null, name: '', username: '' }),
    computerLevel: level,
  };
  return accept({ ...session, seats: [...session.seats, computer] });
}

export function withComputersOf(played: Session, lobby: Session): Session {
  const computers = played.seats
    .filter(({ computerLevel }) => computerLevel !== null)
    .map((computer) => ({
      ...computer,
      departure: null,
      moved: false,
      leftEarly: false,
      playedOut: false,
    }));
  return { ...lobby, rematchOf: played.id, seats: [...lobby.seats, ...computers] };
}

/** The last to sit down goes. */
export function dismissComputer(session: Session, actor: Actor): SessionRuling {
  if (session.status !== 'lobby') return refuse({ reason: 'alreadyBegun' });
  if (!runsTable(session, actor)) return refuse({ reason: 'hostOnly' });
  const seat = computersIn(session).at(-1);
  return accept(seat === undefined ? session : leaveLobby(session, seat, 'left'));
}

export function begin(
  engine: Engine,
  session: Session,
  actor: Actor,
  deal: () => Session,
): SessionRuling {
  if (session.status !== 'lobby') return refuse({ reason: 'alreadyBegun' });
  if (!runsTable(session, actor)) return refuse({ reason: 'hostOnly' });
  const { options, seats, seed } = deal();
  const state = firstState(engine, { seed, options, seats: seats.length });
  return accept({
    ...session,
    status: 'playing',
    rulesVersion: engine.rulesVersion,
    seed,
    seats,
    state,
    departed: [],
  });
}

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

export function runsTable(session: Session, actor: Actor): boolean {
  return actor.moderator || seatOf(session, actor.userId) === session.host;
}

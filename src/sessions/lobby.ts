import { randomBytes } from 'node:crypto';
import { makeSeed } from '../game/dice.js';
import type { Engine, Seat } from '../game/engine.js';
import { firstState } from '../game/log.js';
import { accept, refuse } from '../game/ruling.js';
import type { Pace, Session } from '../store/session.js';
import { type Actor, occupantFor, type Person, seatedHumans, seatOf } from './people.js';
import type { SessionRuling } from './refusals.js';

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
    day: null,
    status: 'lobby',
    host: 0,
    seats: [occupantFor(host)],
    options,
    seed: makeSeed(),
    state: null,
    logLength: 0,
    motions: [],
    rematched: false,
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
  if (session.seats.length >= engine.maxSeats) {
    return refuse({ reason: 'tableFull', seats: engine.maxSeats });
  }
  return accept({ ...session, seats: [...session.seats, occupantFor(person)] });
}

export function begin(engine: Engine, session: Session, actor: Actor): SessionRuling {
  if (session.status !== 'lobby') return refuse({ reason: 'alreadyBegun' });
  if (!runsTable(session, actor)) return refuse({ reason: 'hostOnly' });
  const { seed, options, seats } = session;
  const state = firstState(engine, { seed, options, seats: seats.length });
  return accept({ ...session, status: 'playing', rulesVersion: engine.rulesVersion, state });
}

/** Before play the seats close up. The host is the earliest to join of those still there. */
export function leaveLobby(session: Session, seat: Seat): Session {
  const rest = { ...session, seats: session.seats.toSpliced(seat, 1) };
  const [host] = seatedHumans(rest);
  return host === undefined ? { ...session, status: 'ended' } : { ...rest, host };
}

export function runsTable(session: Session, actor: Actor): boolean {
  return actor.moderator || seatOf(session, actor.userId) === session.host;
}

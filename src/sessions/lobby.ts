import { makeId, makeSeed } from '../engine/dice.js';
import type { Engine, Level, Seat } from '../engine/engine.js';
import { firstState } from '../engine/log.js';
import { accept, refuse } from '../engine/ruling.js';
import { DAY } from '../engine/time.js';
import type { Occupant, Pace, Session } from '../store/games/session.js';
import { isOver } from '../store/games/session.js';
import { leaveLobby, withoutDeparted } from './departed.js';
import { type Actor, occupantFor, type Person, seatOf } from './people.js';
import type { Change } from './play.js';
import { enter } from './play.js';
import type { SessionRefusal, SessionRuling } from './refusals.js';

export const MOST_COMPUTERS = 10;

/** What `start` asks for. */
export interface Setup {
  readonly kind: string;
  readonly options: object;
  readonly pace: Pace;
  /** For the pace `own`. */
  readonly timeLimit?: number | null;
}

/** Where a game is: in a channel, in a thread that is yet to be made, or nowhere. */
export type Venue = Pick<Session, 'guildId' | 'channelId'> &
  Partial<Pick<Session, 'cardChannelId' | 'byToken'>>;

export function openLobby(
  engine: Engine,
  { options, pace, timeLimit }: Setup,
  { guildId, channelId, cardChannelId = null, byToken = false }: Venue,
  host: Person,
  now: number,
): Session {
  return {
    id: makeId(),
    kind: engine.kind,
    rulesVersion: engine.rulesVersion,
    guildId,
    channelId,
    cardChannelId,
    byToken,
    locale: host.locale ?? 'en-US',
    day: null,
    tournamentId: null,
    status: 'lobby',
    host: 0,
    seats: [occupantFor(host)],
    options: (pace === 'own' && engine.sameDice?.atOwnPace(options)) || options,
    seed: makeSeed(),
    state: null,
    logLength: 0,
    motions: [],
    departed: [],
    rematched: false,
    rematchOf: null,
    // A clock is not fair where nobody can be pinged.
    pace: byToken && pace !== 'own' ? 'untimed' : pace,
    timeLimit: pace === 'own' ? (timeLimit ?? DAY) : null,
    paused: false,
    clock: null,
    activeAt: now,
    dueAt: null,
    revision: 1,
    createdAt: now,
    updatedAt: now,
  };
}

export function join(engine: Engine, session: Session, person: Person): SessionRuling<Change> {
  const refusal = whyNotSeated(engine, session, person.userId);
  if (refusal) return refuse(refusal);
  return seat(engine, withoutDeparted(session, person.userId), occupantFor(person));
}

export function whyNotSeated(
  engine: Engine,
  session: Session,
  userId: string,
): SessionRefusal | undefined {
  if (isOver(session)) return { reason: 'gameOver' };
  if (seatOf(session, userId) !== null) return { reason: 'alreadySeated' };
  if (session.tournamentId !== null) return { reason: 'inTournament' };
  const gone = [...session.departed, ...session.seats].find((one) => one.userId === userId);
  if (gone?.departure === 'kicked') return { reason: 'kicked' };
  if (session.status !== 'lobby' && !engine.sameDice) return { reason: 'alreadyBegun' };
  if (session.status !== 'lobby' && gone) return { reason: 'hasLeft' };
  const seats = engine.maxSeats;
  return session.seats.length >= seats ? { reason: 'tableFull', seats } : undefined;
}

function seat(engine: Engine, session: Session, occupant: Occupant): SessionRuling<Change> {
  const { status, pace, seats } = session;
  if (status === 'lobby') return accept({ session: { ...session, seats: [...seats, occupant] } });
  const joined = { ...session, seats: [...seats, { ...occupant, late: pace !== 'own' }] };
  return enter(engine, joined, { kind: 'join', seat: seats.length });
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
): SessionRuling<Change> {
  if (session.tournamentId !== null) return refuse({ reason: 'inTournament' });
  if (session.status !== 'lobby' && session.pace !== 'own')
    return refuse({ reason: 'alreadyBegun' });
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
  return seat(engine, session, computer);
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
  actor: Pick<Actor, 'userId' | 'moderator'>,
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
    departed: session.departed.filter(({ departure }) => departure === 'kicked'),
  });
}

export function runsTable(session: Session, actor: Pick<Actor, 'userId' | 'moderator'>): boolean {
  return actor.moderator || seatOf(session, actor.userId) === session.host;
}

import type { Engine, Seat } from '../engine/engine.js';
import { onTimePeople } from '../standings/contenders.js';
import type { Occupant, Session } from '../store/games/session.js';

export interface Person {
  readonly userId: string;
  readonly name: string;
  readonly username: string;
  /** The one that they read Dicebag in, where it is known. */
  readonly locale?: string;
}

/** Whoever is asking. */
export interface Actor extends Person {
  /** Has Manage Messages where they ask. */
  readonly moderator: boolean;
  /** Has Manage Server. */
  readonly manager: boolean;
}

export interface Place {
  /** Absent too in a server that has not added the app. */
  readonly guildId: string | null;
  readonly channelId: string;
  /** Reached through a person's own install, and so by interactions' tokens alone. */
  readonly byToken?: boolean;
}

export function occupantFor({
  userId,
  name,
  username,
}: Pick<Occupant, 'userId' | 'name' | 'username'>): Occupant {
  return {
    userId,
    name,
    username,
    computerLevel: null,
    departure: null,
    misses: 0,
    assisted: false,
    moved: false,
    leftEarly: false,
    playedOut: false,
    late: false,
  };
}

/** The seat that this person has, or had before they left. */
export function seatEverHeld(session: Session, userId: string): Seat | null {
  const seat = session.seats.findIndex((occupant) => occupant.userId === userId);
  return seat === -1 ? null : seat;
}

export function seatOf(session: Session, userId: string): Seat | null {
  const seat = seatEverHeld(session, userId);
  return seat !== null && session.seats[seat]?.departure === null ? seat : null;
}

export function seatedHumans(session: Session): Seat[] {
  return session.seats.flatMap(({ userId, departure }, seat) =>
    userId !== null && departure === null ? [seat] : [],
  );
}

/** Those of the seated people who are no latecomers. Only they vote. */
export function onTimeHumans(session: Session): Seat[] {
  return seatedHumans(session).filter((seat) => !session.seats[seat]?.late);
}

/** How far a seat has got that plays apart from the table: a latecomer's, or any at its own pace. */
export function progressApart(engine: Engine, { state }: Session, seat: Seat): number | undefined {
  return state ? engine.sameDice?.progressApart(state, seat) : undefined;
}

/** Those of the seated people who play in step with the others. */
export function humansAtTable(engine: Engine, session: Session): Seat[] {
  return seatedHumans(session).filter((seat) => progressApart(engine, session, seat) === undefined);
}

export function catchingUp(engine: Engine, session: Session): Seat[] {
  return seatedHumans(session).filter(
    (seat) => session.seats[seat]?.late && progressApart(engine, session, seat) !== undefined,
  );
}

/** How many people sat down in time, whether or not they stayed. */
export function countPeople(session: Session): number {
  return onTimePeople(session).length;
}

export function majorityOf(session: Session): number {
  return Math.floor(onTimeHumans(session).length / 2) + 1;
}

/** Whether they have something to play now. */
export function hasMove(engine: Engine, session: Session, seat: Seat): boolean {
  return [...awaitedHumans(engine, session), ...catchingUp(engine, session)].includes(seat);
}

export function awaitedHumans(engine: Engine, session: Session): Seat[] {
  if (session.status !== 'playing' || session.state === null) return [];
  const { seats } = engine.awaited(session.state);
  return seatedHumans(session).filter((seat) => seats.includes(seat));
}

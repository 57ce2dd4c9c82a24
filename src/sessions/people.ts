import type { Engine, Seat } from '../engine/engine.js';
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
  readonly guildId: string | null;
  readonly channelId: string;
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

/** How many people sat down, whether or not they stayed. */
export function countPeople({ seats }: Session): number {
  return seats.filter(({ computerLevel }) => computerLevel === null).length;
}

export function majorityOf(session: Session): number {
  return Math.floor(seatedHumans(session).length / 2) + 1;
}

export function awaitedHumans(engine: Engine, session: Session): Seat[] {
  if (session.status !== 'playing' || session.state === null) return [];
  const { seats } = engine.awaited(session.state);
  return seatedHumans(session).filter((seat) => seats.includes(seat));
}

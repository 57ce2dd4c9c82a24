import type { Engine, GameTypes, Level, Seat } from '../../engine/engine.js';

/** `ended` is stopped early, with no result. */
export type Status = 'lobby' | 'playing' | 'finished' | 'ended';

export type Departure = 'left' | 'kicked' | 'timedOut';

export type Pace = 'live' | 'slow' | 'untimed' | 'own';

export interface Clock {
  readonly task: string;
  readonly deadline: number;
  readonly warned: boolean;
  /** The awaited people who have not stirred since it began. */
  readonly idle: readonly Seat[];
  /** How long before the deadline the idle are pinged; `null` once that time has come. */
  readonly nudgeLead: number | null;
}

/** Whoever has a seat. */
export interface Occupant {
  /** Absent for a computer, and for a person who has had their data erased. */
  readonly userId: string | null;
  readonly computerLevel: Level | null;
  readonly name: string;
  readonly username: string;
  readonly departure: Departure | null;
  /** Deadlines missed running. */
  readonly misses: number;
  readonly assisted: boolean;
  /** Has made a move, though it may since have been undone. */
  readonly moved: boolean;
  /** Gave up the seat before a fair part of the game was played. */
  readonly leftEarly: boolean;
  /** Had the rest of the game played for them, because another stalled it. */
  readonly playedOut: boolean;
  /** Joined after seeing some of the dice, so the seat counts for nothing. */
  readonly late: boolean;
}

/** Someone who is no longer in a lobby. Those who were removed are kept until the game is over. */
export type Departed = Pick<Occupant, 'userId' | 'name' | 'username' | 'departure'>;

/** A proposal that needs a majority. */
export interface Vote {
  /** The seat to remove, or `null` to end the game. */
  readonly kick: Seat | null;
  /** The proposer first. */
  readonly votes: readonly Seat[];
}

/** One game as it is stored, from its lobby to its end. */
export interface Session<T extends GameTypes = GameTypes> {
  readonly id: string;
  readonly kind: string;
  readonly rulesVersion: number;
  /** The server on whose boards it counts. */
  readonly guildId: string | null;
  /** Absent for a private game, and until a game's thread has been made. */
  readonly channelId: string | null;
  /** For a game in a thread of its own: the channel that shows its card. */
  readonly cardChannelId: string | null;
  /** Opened through a person's own install, where only interactions' tokens reach the channel. */
  readonly byToken: boolean;
  /** For a daily challenge, its date, counted from 1970. */
  readonly day: number | null;
  readonly tournamentId: string | null;
  /** The host's, when it was opened. */
  readonly locale: string;
  readonly status: Status;
  readonly host: Seat;
  readonly seats: readonly Occupant[];
  readonly options: T['options'];
  readonly seed: string;
  /** Absent until play begins. */
  readonly state: T['state'] | null;
  readonly logLength: number;
  readonly motions: readonly Vote[];
  readonly departed: readonly Departed[];
  readonly rematched: boolean;
  /** The game whose rematch, or second table, it is. */
  readonly rematchOf: string | null;
  readonly pace: Pace;
  /** For the pace `own`, and for a daily challenge: how long it stays open. */
  readonly timeLimit: number | null;
  readonly paused: boolean;
  readonly clock: Clock | null;
  /** When a person last did something here. */
  readonly activeAt: number;
  /** When the next warning, deadline or expiry falls. */
  readonly dueAt: number | null;
  readonly revision: number;
  readonly createdAt: number;
  readonly updatedAt: number;
}

export function isOver({ status }: Session): boolean {
  return status === 'finished' || status === 'ended';
}

export function isGameOf<T extends GameTypes>(
  engine: Engine<T>,
  session: Session,
): session is Session<T> {
  return session.kind === engine.kind;
}

import type { Engine, Seat } from '../engine/engine.js';
import { DAY } from '../engine/time.js';
import { countOnTime, isPrivate } from '../standings/contenders.js';
import type { Session } from '../store/games/session.js';
import { awaitedHumans, countPeople, onTimeHumans, progressApart } from './people.js';

const FAIR_PART = 1 / 4;

export const STALL_DAYS = 3;

export function hasMoved(engine: Engine, { state, seats }: Session, seat: Seat): boolean {
  if (seats[seat]?.moved) return true;
  return state !== null && (engine.hasMoved?.(state, seat) ?? engine.step(state, seat) > 0);
}

/** Whether so much has been played, by the table or by a seat apart from it, that outlasting another person is a win. */
export function isFairlyUnderWay(engine: Engine, session: Session, seat?: Seat): boolean {
  const { state } = session;
  const own = seat === undefined ? undefined : progressApart(engine, session, seat);
  return state !== null && (own ?? engine.progress?.(state) ?? engine.turn(state)) >= FAIR_PART;
}

/** A game of one person, with or without computers, whose score goes on the boards. */
export function isScoredSolo(engine: Engine, session: Session): boolean {
  const weight = engine.weight(session.options, countOnTime(session));
  return !isPrivate(session) && countPeople(session) === 1 && weight === 'score';
}

/** Those who keep others waiting in a game that has no clock to stop them, and a result to lose. */
export function holdingUp(engine: Engine, session: Session): Seat[] {
  if (session.pace !== 'untimed' || !isFairlyUnderWay(engine, session)) return [];
  const awaited = awaitedHumans(engine, session);
  return onTimeHumans(session).some((seat) => !awaited.includes(seat)) ? awaited : [];
}

export function hasWaitedLong({ activeAt }: Session, now: number): boolean {
  return now - activeAt >= STALL_DAYS * DAY;
}

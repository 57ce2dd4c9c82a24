import type { Occupant, Session } from '../store/games/session.js';

/** A game with no table, such as a daily challenge, which the usual boards leave out. */
export function isPrivate({ channelId, cardChannelId }: Session): boolean {
  return channelId === null && cardChannelId === null;
}

/** The people who began with the first dice, whether or not they stayed. */
export function onTimePeople({ seats }: Session): Occupant[] {
  return seats.filter(({ computerLevel, late }) => computerLevel === null && !late);
}

/** With computers. */
export function countOnTime({ seats }: Session): number {
  return seats.filter(({ late }) => !late).length;
}

/** Every person but one left before a fair part of the game had been played. */
export function isWalkover(session: Session): boolean {
  const people = onTimePeople(session);
  return people.length > 1 && people.filter(({ leftEarly }) => !leftEarly).length === 1;
}

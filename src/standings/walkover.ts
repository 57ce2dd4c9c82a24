import type { Session } from '../store/games/session.js';

/** Every person but one left before a fair part of the game had been played. */
export function isWalkover({ seats }: Session): boolean {
  const people = seats.filter(({ computerLevel }) => computerLevel === null);
  return people.length > 1 && people.filter(({ leftEarly }) => !leftEarly).length === 1;
}

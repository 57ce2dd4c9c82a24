import { sum } from '../../game/lists.js';
import { type Club, FACES } from './clubs.js';

/** How many hexes the club flies on average, over open rough. */
export function meanCarry(club: Club, toBeat = 0): number {
  const faces = FACES[club];
  const flights = faces.map((face) => {
    if (face.kind === 'dots') return face.value;
    return face.kind === 'number' && face.value > toBeat ? 1 + meanCarry(club, face.value) : 1;
  });
  // A carry or a curve leaves the shot as it found it, one hex on.
  const decisive = faces.filter(({ kind }) => kind === 'dots' || kind === 'number').length;
  return sum(flights) / decisive;
}

import { itemAt, range, sum } from '../../game/lists.js';
import { type Club, FACES, type Face } from './clubs.js';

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

/** The chance that a die flies more than so many hexes, over open rough. */
export function chanceOfPassing(faces: readonly Face[], hexes: number): number {
  // By the number to beat, the chance of passing with `left` hexes to go.
  const levels = range(1 + Math.max(...faces.map((face) => ('value' in face ? face.value : 0))));
  let passing = levels.map(() => 1);
  for (let left = 1; left <= hexes; left++) {
    const nearer = passing;
    const chanceWith = (face: Face, toBeat: number): number => {
      if (face.kind === 'dots') return Number(face.value > left);
      if (face.kind !== 'number') return itemAt(nearer, toBeat);
      return face.value > toBeat ? itemAt(nearer, face.value) : 0;
    };
    passing = levels.map(
      (toBeat) => sum(faces.map((face) => chanceWith(face, toBeat))) / faces.length,
    );
  }
  return itemAt(passing, 0);
}

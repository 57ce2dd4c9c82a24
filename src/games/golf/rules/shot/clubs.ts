import { itemAt, range, sum } from '../../../../engine/lists.js';
import type { Direction } from '../course/hex.js';
export const CLUBS = ['putter', 'wedge', '9-iron', '6-iron', '4-iron', 'wood'] as const;

export type Club = (typeof CLUBS)[number];

export interface Swing {
  readonly club: Club;
  readonly direction: Direction;
}

export type Face = { readonly triangle: boolean } & (
  | { readonly kind: 'number'; readonly value: number }
  | { readonly kind: 'dots'; readonly value: number }
  | { readonly kind: 'carry' }
  | { readonly kind: 'curve' }
);

type Faces = Readonly<Record<Club, readonly Face[]>>;

/** docs/reference/golf.md says how the versions differ. */
export const RULES_VERSION = 3;

/** For new games. A game in progress asks `facesOf`. */
export const FACES: Faces = {
  putter: parseFaces('• • ••'),
  wedge: parseFaces('1 2 •• •• •• ••'),
  '9-iron': parseFaces('1 2 3▲ 4 → ••• ••• •••'),
  '6-iron': parseFaces('1 2 3▲ 4 → → ↷ ••• •••• ••••'),
  '4-iron': parseFaces('1 2▲ 3 4▲ 5 6▲ → → ↷ ↷ ↷ •••••'),
  wood: parseFaces('1 2▲ 3 4▲ 5 6▲ 7 → → → → → → → → → →▲ →▲ ↷ ••••••'),
};

// Retuning raises the version and leaves the old table here, for the games that began with it.
const FACES_BY_VERSION: ReadonlyMap<number, Faces> = new Map([
  [1, FACES],
  [2, FACES],
  [3, FACES],
]);

export function facesOf(club: Club, rulesVersion: number): readonly Face[] {
  const faces = FACES_BY_VERSION.get(rulesVersion);
  if (faces === undefined) throw new RangeError(`No faces for rules version ${rulesVersion}`);
  return faces[club];
}

function parseFaces(text: string): Face[] {
  return text.split(' ').map((word): Face => {
    const triangle = word.endsWith('▲');
    const mark = word.replace('▲', '');
    if (mark === '→') return { kind: 'carry', triangle };
    if (mark === '↷') return { kind: 'curve', triangle };
    if (mark.startsWith('•')) return { kind: 'dots', value: mark.length, triangle };
    return { kind: 'number', value: Number(mark), triangle };
  });
}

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

import type { Hole } from '../rules/course/hole.js';

export interface Course {
  readonly id: 'lakeside' | 'pinewood' | 'dunes';
  readonly holes: readonly Hole[];
}

type Green = readonly [q: number, r: number];
type Placement = readonly [id: string, q: number, r: number, rotation: number];

// Each par is written out so that nothing is solved at start-up. A test holds it to the solver's.
export const COURSES: readonly Course[] = [
  {
    id: 'lakeside',
    holes: [
      hole(4, [8, -3], ['beach', 5, -2, 4], ['lake', 10, -4, 2]),
      hole(3, [4, 5], ['island', 2, 3, 2], ['pond', 4, 6, 3]),
      hole(4, [5, 4], ['pond', 5, -2, 1], ['beach', 7, 1, 0], ['lake', 4, 6, 5]),
      hole(
        5,
        [15, -7],
        ['beach', 3, -5, 2],
        ['willows', 8, -7, 1],
        ['lake', 13, -9, 2],
        ['island', 15, -6, 2],
      ),
      hole(4, [3, -6], ['lake', 5, -2, 3], ['creek', 3, -5, 2]),
      hole(4, [3, 7], ['pond', 2, 3, 2], ['lake', -1, 8, 5], ['creek', 4, 6, 1]),
      hole(
        4,
        [8, -7],
        ['island', 5, -2, 1],
        ['creek', 3, -5, 0],
        ['pond', 6, -10, 2],
        ['beach', 8, -7, 0],
      ),
      hole(3, [7, 2], ['lake', 5, -2, 1], ['island', 7, 1, 2]),
      hole(5, [10, -5], ['pond', 5, -2, 2], ['lake', 7, 1, 4], ['creek', 10, -4, 0]),
    ],
  },
  {
    id: 'pinewood',
    holes: [
      hole(3, [6, 2], ['forest', 5, -2, 1], ['grove', 7, 1, 3]),
      hole(
        4,
        [11, -7],
        ['elbow', 5, -2, 3],
        ['forest', 8, -7, 0],
        ['narrows', 10, -4, 0],
        ['grove', 13, -9, 3],
      ),
      hole(
        5,
        [16, -6],
        ['willows', 5, -2, 1],
        ['fork', 7, 1, 5],
        ['narrows', 10, -4, 4],
        ['grove', 15, -6, 1],
      ),
      hole(4, [6, -10], ['narrows', 3, -5, 0], ['forest', 6, -10, 0]),
      hole(3, [8, -7], ['heath', 5, -2, 2], ['forest', 3, -5, 5], ['narrows', 8, -7, 4]),
      hole(4, [7, -9], ['elbow', 5, -2, 3], ['grove', 8, -7, 3], ['pot-hole', 6, -10, 5]),
      hole(
        4,
        [10, -3],
        ['fork', 3, -5, 1],
        ['forest', 5, -2, 1],
        ['willows', 7, 1, 3],
        ['avenue', 10, -4, 0],
      ),
      hole(3, [3, -6], ['dogleg', 5, -2, 3], ['forest', 3, -5, 4]),
      hole(
        5,
        [10, -11],
        ['avenue', 5, -2, 4],
        ['narrows', 3, -5, 0],
        ['elbow', 6, -10, 0],
        ['grove', 11, -12, 1],
      ),
    ],
  },
  {
    id: 'dunes',
    holes: [
      hole(4, [3, 7], ['bunker', 2, 3, 2], ['gateway', 7, 1, 0], ['dunes', 4, 6, 3]),
      hole(3, [9, -4], ['bunker', 5, -2, 4], ['gateway', 10, -4, 1]),
      hole(
        5,
        [14, -5],
        ['bunker', 3, -5, 2],
        ['dunes', 5, -2, 4],
        ['heath', 10, -4, 5],
        ['dogleg', 15, -6, 1],
      ),
      hole(4, [7, -10], ['dunes', 5, -2, 4], ['beach', 8, -7, 0], ['bunker', 6, -10, 5]),
      hole(4, [11, -4], ['beach', 5, -2, 0], ['dunes', 8, -7, 0], ['bunker', 10, -4, 5]),
      hole(
        5,
        [7, 9],
        ['dunes', 2, 3, 3],
        ['heath', -1, 8, 3],
        ['bunker', 4, 6, 2],
        ['gateway', 6, 9, 5],
      ),
      hole(3, [7, -6], ['dunes', 5, -2, 4], ['gateway', 8, -7, 3]),
      hole(
        4,
        [8, 5],
        ['dogleg', 5, -2, 3],
        ['gateway', 2, 3, 5],
        ['heath', 4, 6, 5],
        ['beach', 9, 4, 5],
      ),
      hole(
        5,
        [13, -8],
        ['dunes', 3, -5, 5],
        ['bunker', 8, -7, 4],
        ['gateway', 10, -4, 0],
        ['beach', 13, -9, 4],
      ),
    ],
  },
];

function hole(par: number, green: Green, ...tiles: readonly Placement[]): Hole {
  return {
    tiles: tiles.map(([id, q, r, rotation]) => ({ id, center: { q, r }, rotation })),
    green: { q: green[0], r: green[1] },
    par,
  };
}

import { cheapest, itemAt, range } from '../../../../engine/lists.js';
import type { Outline, Point } from '../shapes.js';
import { bordersAt, type Stretch } from './borders.js';
import { between, distance, distanceToEdge, rounded } from './geometry.js';
import { type Grid, SEA, type Spot } from './grid.js';
import { driftAt, type Lattice, noise, pointAt, roomAt } from './lattice.js';

export interface Shape {
  readonly shape: Outline[];
  readonly softCorners: string[];
}

interface Corner {
  readonly at: Point;
  readonly isSoft: boolean;
  /** How far the line may pass from it, and still stay clear of every other. */
  readonly slack: number;
}

const POND_REACH = 1.8;
const SHORTEST_WAVY_COAST = 7;

export function shapeOf(
  grid: Grid,
  lattice: Lattice,
  loops: readonly (readonly Stretch[])[],
): Shape {
  const outlines = loops.map((loop) =>
    loop
      .flatMap((stretch) => sharedLine(grid, lattice, stretch))
      .map((corner) => ({ ...corner, at: rounded(corner.at) }))
      .filter(({ at }, index, all) => distance(at, itemAt(all, (index + 1) % all.length).at) > 0),
  );
  return {
    shape: outlines.map((corners) => corners.map(({ at }) => at)),
    softCorners: outlines.map((corners) =>
      corners.map(({ isSoft }) => (isSoft ? '~' : '^')).join(''),
    ),
  };
}

/** Two neighbors walk their border in opposite directions, and must get the very same line. */
function sharedLine(grid: Grid, lattice: Lattice, { spots, beyond }: Stretch): Corner[] {
  const backwards = spots.toReversed();
  const isCoast = beyond === SEA;
  if (isCoast || `${spots.slice(0, 2)}` < `${backwards.slice(0, 2)}`) {
    return simplified(line(grid, lattice, spots, isCoast));
  }
  return simplified(line(grid, lattice, backwards, isCoast)).reverse();
}

function line(grid: Grid, lattice: Lattice, spots: readonly Spot[], isCoast: boolean): Corner[] {
  const last = spots.length - 1;
  return spots.flatMap((spot, index) => {
    const at = pointAt(lattice, spot);
    const slack = Math.min(0.5, roomAt(lattice, spot) * 0.42);
    const [before, after] = [spots[index - 1], spots[index + 1]];
    const cutBack = (reach: (side: number) => number, isSoft: boolean): Corner[] =>
      [before, after].flatMap((next) => {
        if (next === undefined) return [];
        const to = pointAt(lattice, next);
        const side = distance(at, to);
        return [{ at: between(at, to, reach(side) / side), isSoft, slack }];
      });
    const corners = (): Corner[] => {
      const borders = index === 0 || index === last ? bordersAt(grid, spot) : 2;
      // Where areas meet only at a corner, all of them give it up to the water.
      if (borders === 4 && isCoast) return cutBack((side) => Math.min(2.6, side * 0.4), true);
      if (borders === 4) return cutBack((side) => Math.min(POND_REACH, side * 0.39), false);
      if (borders === 3) return [{ at, isSoft: false, slack }];
      const isStraight = before && after && (before[0] === after[0] || before[1] === after[1]);
      if (isStraight) return [{ at, isSoft: true, slack }];
      return cutBack((side) => Math.min(side / 2, Math.max(1.6, side * 0.2)), true);
    };
    return [...corners(), ...(isCoast && after ? waves(lattice, spot, after) : [])];
  });
}

/** A cape or a bay halfway along a side. The sea is on the left. */
function waves(lattice: Lattice, from: Spot, to: Spot): Corner[] {
  const [start, end] = [pointAt(lattice, from), pointAt(lattice, to)];
  if (distance(start, end) < SHORTEST_WAVY_COAST) return [];
  const drift = Math.min(driftAt(lattice, from), driftAt(lattice, to));
  const out = drift * (0.35 + 0.85 * noise(...from, ...to));
  const [x, y] = between(start, end, 0.5 + 0.08 * noise(...to, ...from));
  return [
    { at: [x + out * (to[1] - from[1]), y - out * (to[0] - from[0])], isSoft: true, slack: 0.2 },
  ];
}

/** Douglas and Peucker's way, which turns a flight of small steps into one slope. */
function simplified(corners: readonly Corner[]): Corner[] {
  const kept = new Set([0, corners.length - 1]);
  const spans: [number, number][] = [[0, corners.length - 1]];
  for (const [first, last] of spans) {
    if (last - first < 2) continue;
    const [from, to] = [itemAt(corners, first).at, itemAt(corners, last).at];
    const strays = (index: number) => {
      const { at, slack } = itemAt(corners, index);
      return distanceToEdge(at, from, to) / slack;
    };
    const inner = range(last - first - 1).map((n) => first + 1 + n);
    const farthest = cheapest(inner, (index) => -strays(index));
    if (strays(farthest) <= 1) continue;
    kept.add(farthest);
    spans.push([first, farthest], [farthest, last]);
  }
  return corners.filter((_, index) => kept.has(index));
}

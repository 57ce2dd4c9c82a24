import { cheapest, itemAt } from '../../../../engine/lists.js';
import { type Grid, ownerAt, type Spot } from './grid.js';

/** A stretch of an area's edge with one neighbor, or the sea, all along it. */
export interface Stretch {
  /** Crossings of the grid's lines, a side apart. Around an island the last is the first. */
  readonly spots: readonly Spot[];
  readonly beyond: number;
}

/** Clockwise from east. A side that runs this way has its own cell on its right. */
const HEADINGS = [
  { step: [1, 0], own: [0, 0], beyond: [0, -1] },
  { step: [0, 1], own: [-1, 0], beyond: [0, 0] },
  { step: [-1, 0], own: [-1, -1], beyond: [-1, 0] },
  { step: [0, -1], own: [0, -1], beyond: [-1, -1] },
] as const;

/** How many borders meet at a crossing: 2 along one, and 4 where areas meet only at a corner. */
export function bordersAt(grid: Grid, spot: Spot): number {
  return HEADINGS.filter(
    ({ own, beyond }) => cellBy(grid, spot, own) !== cellBy(grid, spot, beyond),
  ).length;
}

/** An area's outlines: clockwise around it, and the other way around each hole. */
export function loopsOf(grid: Grid, area: number): Stretch[][] {
  const loops: Stretch[][] = [];
  const walked = new Set<string>();
  const isEdge = (spot: Spot, heading: number) => {
    const { own, beyond } = itemAt(HEADINGS, heading);
    return cellBy(grid, spot, own) === area && cellBy(grid, spot, beyond) !== area;
  };
  for (const [row, line] of grid.entries()) {
    for (let column = line.indexOf(area); column >= 0; column = line.indexOf(area, column + 1)) {
      let spot: Spot = [column, row];
      let heading = 0;
      const sides: Side[] = [];
      while (isEdge(spot, heading) && !walked.has(`${spot} ${heading}`)) {
        walked.add(`${spot} ${heading}`);
        const { step, beyond } = itemAt(HEADINGS, heading);
        const to: Spot = [spot[0] + step[0], spot[1] + step[1]];
        sides.push({ from: spot, to, beyond: cellBy(grid, spot, beyond) });
        spot = to;
        // Right first, so that cells which touch at a corner are not joined there.
        heading =
          [1, 0, 3].map((turn) => (heading + turn) % 4).find((next) => isEdge(to, next)) ?? 0;
      }
      if (sides.length > 0) loops.push(stretchesOf(grid, sides));
    }
  }
  return loops;
}

interface Side {
  readonly from: Spot;
  readonly to: Spot;
  readonly beyond: number;
}

function stretchesOf(grid: Grid, sides: readonly Side[]): Stretch[] {
  const isJunction = ({ from }: Side) => bordersAt(grid, from) > 2;
  // A loop without a junction starts at its top left, whichever area walks it.
  const topLeft = cheapest(sides, ({ from }) => from[1] * 1000 + from[0]);
  const start = sides.indexOf(sides.find(isJunction) ?? topLeft);
  const stretches: { spots: Spot[]; beyond: number }[] = [];
  for (const side of [...sides.slice(start), ...sides.slice(0, start)]) {
    const last = stretches.at(-1);
    if (last && !isJunction(side)) last.spots.push(side.to);
    else stretches.push({ spots: [side.from, side.to], beyond: side.beyond });
  }
  return stretches;
}

function cellBy(grid: Grid, spot: Spot, offset: Spot): number {
  return ownerAt(grid, spot[0] + offset[0], spot[1] + offset[1]);
}

import { cheapest, itemAt, sum } from '../../../../engine/lists.js';
import { accept, type Ruling, refuse } from '../../../../engine/ruling.js';
import type { Thought } from '../../../../engine/thought.js';
import type { Point } from '../shapes.js';
import { loopsOf, type Stretch } from './borders.js';
import { curvesOf } from './curves.js';
import { type Block, bestBlocks, clarityDemands } from './demands.js';
import { between } from './geometry.js';
import { type Grid, transposed, widthOf } from './grid.js';
import { type Lattice, latticeOf, pointAt } from './lattice.js';
import { type Arrangement, type Lettering, letter, roomFor } from './lettering.js';
import { type Shape, shapeOf } from './outlines.js';
import { type Demand, spaced } from './spacing.js';

export interface Land {
  readonly lattice: Lattice;
  readonly areas: readonly (Shape & Lettering)[];
}

interface Style {
  readonly roughness: number;
  readonly width: number;
  readonly height: number;
  /** The share that is granted of what clear borders ask for. */
  readonly clarity: number;
  /** Asked for every area at the start, with this padding. Otherwise only the cramped get more. */
  readonly room?: { readonly arrangement: Arrangement; readonly padding: number };
  readonly tries: number;
}

/** The handsomest first, and then those that leave more room. */
const STYLES: readonly Style[] = [
  {
    roughness: 1,
    width: 92,
    height: 82,
    clarity: 1,
    room: { arrangement: 'stacked', padding: 1.6 },
    tries: 1,
  },
  {
    roughness: 0.4,
    width: 94,
    height: 86,
    clarity: 1,
    room: { arrangement: 'stacked', padding: 0.6 },
    tries: 2,
  },
  {
    roughness: 0.3,
    width: 94,
    height: 86,
    clarity: 1,
    room: { arrangement: 'sideBySide', padding: 0.6 },
    tries: 1,
  },
  { roughness: 0, width: 96, height: 86, clarity: 0.7, tries: 4 },
  { roughness: 0, width: 96, height: 94, clarity: 0.7, tries: 8 },
];

const LARGEST_CELL = 17;
/** Cells may be this much wider than high, to fill the sheet. */
const WIDEST_CELL = 1.3;
/** In map units beyond what a label and number fill. */
const AMPLE = 2.5;
/** More than one try makes up, of what all areas together lack. */
const HOPELESS = 1.5;

/** What stays the same from one try to the next. */
interface Plan {
  readonly grid: Grid;
  readonly loops: readonly Stretch[][][];
  readonly labelWidths: readonly number[];
  readonly columns: readonly Demand[];
  readonly rows: readonly Demand[];
}

/** Shapes every area so that its label and number fit. The refusal is the most cramped area. */
export function* shapeLand(
  grid: Grid,
  neighbors: readonly (readonly number[])[],
  labelWidths: readonly number[],
): Thought<Ruling<Land, number>> {
  const loops: Stretch[][][] = [];
  for (const area of labelWidths.keys()) {
    loops.push(loopsOf(grid, area));
    yield;
  }
  const columns = clarityDemands(grid, neighbors);
  yield;
  const rows = clarityDemands(transposed(grid), neighbors);
  const failures: Land[] = [];
  for (const style of STYLES) {
    const land = yield* inStyle({ grid, loops, labelWidths, columns, rows }, style);
    if (shortfall(land) === 0) return accept(land);
    failures.push(land);
  }
  const { areas } = cheapest(failures, shortfall);
  return refuse(areas.indexOf(cheapest(areas, ({ spare }) => spare)));
}

function shortfall({ areas }: Land): number {
  return sum(areas.map(({ spare }) => Math.max(0, -spare)));
}

/** Each try stretches the rows and columns of the areas that the last one left cramped. */
function* inStyle(plan: Plan, style: Style): Thought<Land> {
  const { grid, labelWidths } = plan;
  const widest = Math.min(style.width / widthOf(grid), LARGEST_CELL);
  const down = Math.min(widest * (style.room ? 1 : WIDEST_CELL), style.height / grid.length);
  const across = Math.min(widest, down * WIDEST_CELL);
  const rooms = labelWidths.map((width) => roomFor(width, style.room?.arrangement ?? 'stacked'));
  const blocks = yield* bestBlocks(grid, rooms, [across, down]);
  const { room } = style;
  let needs = rooms.map(([x, y]): Point => (room ? [x + room.padding, y + room.padding] : [0, 0]));
  const granted = (demand: Demand) => ({ ...demand, length: demand.length * style.clarity });

  for (let attempt = 1; ; attempt++) {
    const widths = yield* spaced(widthOf(grid), across, style.width, [
      ...blocks.map(({ column, columns }, area) => ({
        from: column,
        count: columns,
        length: itemAt(needs, area)[0],
      })),
      ...plan.columns.map(granted),
    ]);
    const heights = yield* spaced(grid.length, down, style.height, [
      ...blocks.map(({ row, rows }, area) => ({
        from: row,
        count: rows,
        length: itemAt(needs, area)[1],
      })),
      ...plan.rows.map(granted),
    ]);
    const land = yield* landOn(plan, latticeOf(widths, heights, style.roughness), blocks);
    const left = shortfall(land);
    if (left === 0 || left > HOPELESS * (style.tries - attempt)) return land;
    needs = needs.map((need, area) => {
      const { spare } = itemAt(land.areas, area);
      if (spare >= 0) return need;
      const { column, columns, row, rows } = itemAt(blocks, area);
      const size: Point = [
        sum(widths.slice(column, column + columns)),
        sum(heights.slice(row, row + rows)),
      ];
      return grown(size, need, itemAt(rooms, area), 0.2 - 2 * spare);
    });
  }
}

/** A side that is already ample is left as it is. */
function grown(size: Point, need: Point, room: Point, by: number): Point {
  const side = (axis: 0 | 1) => Math.max(need[axis], Math.min(size[axis] + by, room[axis] + AMPLE));
  return [side(0), side(1)];
}

function* landOn(
  { grid, loops, labelWidths }: Plan,
  lattice: Lattice,
  blocks: readonly Block[],
): Thought<Land> {
  const areas: (Shape & Lettering)[] = [];
  for (const [area, block] of blocks.entries()) {
    const shape = shapeOf(grid, lattice, itemAt(loops, area));
    yield;
    const lettering = yield* letter(
      curvesOf(shape),
      itemAt(labelWidths, area),
      middleOf(lattice, block),
    );
    areas.push({ ...shape, ...lettering });
  }
  return { lattice, areas };
}

function middleOf(lattice: Lattice, { column, row, columns, rows }: Block): Point {
  return between(
    pointAt(lattice, [column, row]),
    pointAt(lattice, [column + columns, row + rows]),
    0.5,
  );
}

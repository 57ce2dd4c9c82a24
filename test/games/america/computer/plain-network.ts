// The network in slow, obvious double-precision arithmetic, to check the vector code against.
import { range, sum } from '../../../../src/engine/lists.js';
import { type Graph, REGIONS, RINGS, WILD } from '../../../../src/games/america/computer/graph.js';
import { LEAK } from '../../../../src/games/america/computer/kernels.js';
import { PACE } from '../../../../src/games/america/computer/layers.js';
import {
  CROWDS,
  FEATURES,
  HEADS,
  type Network,
  SHAPES,
  type Table,
} from '../../../../src/games/america/computer/network.js';
import type { Standing } from '../../../../src/games/america/computer/position.js';
import { FILLED } from '../../../../src/games/america/computer/spans.js';
import { ROLLS, ROLLS_PER_ROUND } from '../../../../src/games/america/rules/dice.js';

const added = (rows: number[][]) => rows[0].map((_, column) => sum(rows.map((row) => row[column])));
const rectified = (row: number[]) => row.map((x) => Math.max(x, LEAK * x));

export function plainEstimate(graph: Graph, network: Network, standing: Standing): number {
  const { spans, rollsDone, bag, colorChanges, guards, dupes } = standing;
  const round = Math.floor(rollsDone / ROLLS_PER_ROUND);
  const inBag = (color: number) => (bag >> color) & 1;
  const row = (table: Table, ...keys: number[]) => {
    const { keys: sizes, width } = SHAPES[table];
    const index = keys.reduce((before, key, n) => before * sizes[n] + key, 0);
    return [...network[table].subarray(index * width, (index + 1) * width)];
  };
  const through = (table: Table, inputs: number[]) =>
    added(inputs.map((input, n) => row(table, round, n).map((weight) => input * weight)));
  const isEmpty = (area: number) => spans[area] !== FILLED;
  const around = (area: number) => [
    ...graph.borders.subarray(graph.starts[area], graph.starts[area + 1]),
  ];

  const features = (area: number) => {
    const ring = sum(around(area).map((other, bit) => (isEmpty(other) ? 2 ** bit : 0)));
    const borders = around(area)
      .filter(isEmpty)
      .map((other) => {
        const theirs = around(other).filter(isEmpty);
        const home = Number(graph.regions[area] === graph.regions[other]);
        const shared = Number(theirs.some((third) => around(area).includes(third)));
        return row(
          'border',
          spans[area],
          home,
          shared,
          spans[other],
          Math.min(theirs.length, CROWDS) - 1,
        );
      });
    const setting = graph.settings[area * RINGS + ring];
    return rectified(added([row('area', spans[area], 0, 0, setting), ...borders]));
  };
  const traits = (region: number) => {
    const areas = graph.reach[region].filter(isEmpty).map(features);
    const units = through('unit', added([Array(FEATURES).fill(0), ...areas]));
    return through(
      'trait',
      rectified(added([row('region', rollsDone, inBag(WILD), inBag(region)), units])),
    );
  };

  const totals = added(range(REGIONS).map(traits));
  const starts = added([
    row('clock', rollsDone, inBag(WILD)),
    row('purse', round, colorChanges, guards, dupes),
  ]);
  const heads = rectified(added([through('head', totals), starts]));
  const verdict = sum(row('verdict', round).map((weight, head) => weight * heads[head]));
  const unfilled = range(graph.size).filter(isEmpty).length - PACE * (ROLLS - rollsDone);
  return unfilled + starts[HEADS] + totals[0] + verdict;
}

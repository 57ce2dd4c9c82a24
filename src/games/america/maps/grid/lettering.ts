import polylabel from 'polylabel';
import { CAP_HEIGHT } from '../../../../drawing/fonts.js';
import { cheapest } from '../../../../engine/lists.js';
import type { Thought } from '../../../../engine/thought.js';
import { LABEL_SIZE, MARK_RADIUS, UNIT } from '../../pictures/layout.js';
import type { Outline, Point } from '../shapes.js';
import { depthOf, edgesOf } from './depth.js';
import { centroidOf, distance, rounded } from './geometry.js';

export interface Lettering {
  readonly labelAt: Point;
  readonly markAt: Point;
  /** The room to spare around both. Below 0 they do not fit. */
  readonly spare: number;
}

export type Arrangement = 'stacked' | 'sideBySide';

const CLEARANCE = 0.33;
const MARK = MARK_RADIUS / UNIT;
const HALF_LABEL = (LABEL_SIZE * CAP_HEIGHT) / 2 / UNIT;
/** With this much to spare, being near the middle matters more. */
const ROOMY = 2;
const PULL = 0.06;
const CRAMPED = 100;
const STEPS = [1.6, 0.7, 0.3, 0.1];
const WAYS = [-1, 0, 1].flatMap((x) => (x === 0 ? [-1, 1] : [-1, 0, 1]).map((y): Point => [x, y]));

/** The rectangle that a label and a number fill. */
export function roomFor(labelWidth: number, arrangement: Arrangement): Point {
  const [x, y] = labelOffset(labelWidth, arrangement);
  const around = 2 * CLEARANCE;
  return arrangement === 'stacked'
    ? [Math.max(2 * MARK, labelWidth) + around, MARK - y + HALF_LABEL + around]
    : [MARK - x + labelWidth / 2 + around, 2 * MARK + around];
}

/** Puts the label above the number if it can, and both as near the middle as leaves them room. */
export function* letter(
  shape: readonly Outline[],
  labelWidth: number,
  hint: Point,
): Thought<Lettering> {
  const middle = centroidOf(shape);
  const edges = edgesOf(shape);
  const rings = shape.map((outline) => outline.map(([x, y]): [number, number] => [x, y]));
  const [x = hint[0], y = hint[1]] = polylabel(rings, 0.5);
  const failures: Lettering[] = [];
  for (const offset of offsetsFor(labelWidth)) {
    const markFor = (at: Point) => rounded([at[0] - offset[0] * 0.35, at[1] - offset[1] * 0.35]);
    const ideal = markFor(middle);
    const cost = ({ markAt, spare }: Lettering) =>
      spare < 0 ? CRAMPED - spare : PULL * distance(markAt, ideal) - Math.min(spare, ROOMY);
    const tries: Lettering[] = [];
    for (const start of [[x, y] as const, hint]) {
      yield;
      tries.push(
        climb(markFor(start), (markAt) => measure(edges, markAt, offset, labelWidth), cost),
      );
    }
    const best = cheapest(tries, cost);
    if (best.spare >= 0) return best;
    failures.push(best);
  }
  return cheapest(failures, ({ spare }) => -spare);
}

/** From the number to the label: above, to the left, and then aslant. */
function offsetsFor(labelWidth: number): Point[] {
  const aslant = labelWidth / 2 + 0.6;
  return [
    labelOffset(labelWidth, 'stacked'),
    labelOffset(labelWidth, 'sideBySide'),
    [-aslant, -3.1],
    [aslant, -3.1],
  ];
}

function labelOffset(labelWidth: number, arrangement: Arrangement): Point {
  return arrangement === 'stacked' ? [0, -3.2] : [-(MARK + 0.3 + labelWidth / 2), 0];
}

function measure(edges: Float64Array, markAt: Point, offset: Point, width: number): Lettering {
  const [x, y] = rounded([markAt[0] + offset[0], markAt[1] + offset[1]]);
  const label = { x, y, across: width / 2, down: HALF_LABEL };
  const spare =
    Math.min(
      depthOf(edges, { x: markAt[0], y: markAt[1], across: 0, down: 0 }) - MARK,
      depthOf(edges, label),
    ) - CLEARANCE;
  return { labelAt: [x, y], markAt, spare };
}

function climb(
  start: Point,
  measured: (markAt: Point) => Lettering,
  cost: (lettering: Lettering) => number,
): Lettering {
  let best = measured(start);
  for (const step of STEPS) {
    // Steps this small will not make it fit.
    if (best.spare < -4 * step) break;
    for (let before: Lettering | undefined; before !== best; ) {
      before = best;
      for (const [x, y] of WAYS) {
        const next = measured(rounded([best.markAt[0] + x * step, best.markAt[1] + y * step]));
        if (cost(next) < cost(best) - 0.005) best = next;
      }
    }
  }
  return best;
}

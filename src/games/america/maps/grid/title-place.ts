import { cheapest, range } from '../../../../engine/lists.js';
import type { Thought } from '../../../../engine/thought.js';
import type { MapFile } from '../map-file.js';
import { MAP_WIDTH, type Outline, type Point } from '../shapes.js';
import { between, distance } from './geometry.js';
import { labelWidth } from './labels.js';

type TitlePlace = Pick<MapFile, 'height' | 'titleAt' | 'titleScale' | 'titleWidth'>;

const HALF_HEIGHT = 5;
const SHALLOWS = 2.2;
const EDGE = 1.5;
const SCALES = [1.4, 1.2, 1];

/** In open sea, if need be in a strip that is added below the land. */
export function* placeTitle(
  title: string,
  outlines: readonly Outline[],
  isLand: (point: Point) => boolean,
): Thought<TitlePlace> {
  const shore = outlines.flatMap(pointsAlong);
  const bottom = shore.reduce((lowest, [, y]) => Math.max(lowest, y), 0);
  const titleWidth = widthFor(title);
  const least = Math.max(20, Math.ceil(bottom + 3));
  for (let height = least; ; height += 2) {
    // Once the sheet has to grow, only the smallest title is tried, and only in the new sea.
    const top = height === least ? 0 : height - 2 * HALF_HEIGHT;
    for (const titleScale of height === least ? SCALES : [1]) {
      const reach: Point = [(titleWidth / 2) * titleScale, HALF_HEIGHT * titleScale];
      const open = yield* openSpots(shore, reach, top, height);
      const spots = open.filter(({ at }) => !isLand(at));
      if (spots.length === 0) continue;
      const { at } = cheapest(
        spots,
        ({ at, room }) => Math.abs(at[0] - MAP_WIDTH / 2) / 100 - room,
      );
      return { height, titleAt: [...at], titleScale, titleWidth };
    }
  }
}

/** The centers at which a box is clear of every shore and of the sheet's edges. */
function* openSpots(
  shore: readonly Point[],
  [across, down]: Point,
  top: number,
  height: number,
): Thought<{ at: Point; room: number }[]> {
  const spots: { at: Point; room: number }[] = [];
  for (let y = Math.max(top, Math.ceil(down + EDGE)); y <= height - down - EDGE; y++) {
    const near = shore.filter((point) => Math.abs(point[1] - y) < down + 2 * SHALLOWS);
    for (let x = 0; x < MAP_WIDTH; x += 2) {
      const toEdge = Math.min(x - across, MAP_WIDTH - x - across, y - down, height - y - down);
      let room = Math.min(2 * SHALLOWS, toEdge + SHALLOWS - EDGE);
      for (const point of near) {
        if (room < SHALLOWS) break;
        room = Math.min(
          room,
          Math.max(Math.abs(point[0] - x) - across, Math.abs(point[1] - y) - down),
        );
      }
      if (room >= SHALLOWS) spots.push({ at: [x, y], room });
    }
    yield;
  }
  return spots;
}

/** The last word is set at 46 pixels, and those before it at the size of a label. */
function widthFor(title: string): number {
  const words = title.toUpperCase().split(/[ ・]/);
  const widths = [
    labelWidth(words.slice(0, -1).join(' ')),
    (labelWidth(words.slice(-1).join()) * 46) / 28,
  ];
  return Math.ceil(Math.min(80, Math.max(17, ...widths.map((width) => width * 0.85))));
}

function pointsAlong(outline: Outline): Point[] {
  return outline.flatMap((from, index) => {
    const to = outline[(index + 1) % outline.length] ?? from;
    const count = Math.ceil(distance(from, to) / 2);
    return range(count).map((step) => between(from, to, step / count));
  });
}

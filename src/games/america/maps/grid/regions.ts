import { type Dice, seededDice, shuffle } from '../../../../engine/dice.js';
import { cheapest, itemAt, range, sum } from '../../../../engine/lists.js';
import type { Thought } from '../../../../engine/thought.js';
import { COLORS, type Color } from '../../rules/dice.js';
import type { Point } from '../shapes.js';
import { distance } from './geometry.js';

export interface Plot {
  readonly color: Color | undefined;
  readonly neighbors: readonly number[];
  readonly center: Point;
}

const TRIES = 8;
/** In map units of distance from a region's middle. */
const SPLIT_COST = 200;

/** Keeps the colors given, and evens out the regions with the rest, each in as few pieces as it can. */
export function* regionsFor(plots: readonly Plot[]): Thought<Color[]> {
  const tries: Color[][] = [];
  for (const attempt of range(TRIES)) {
    const colors = grow(plots, seededDice('regions', attempt));
    yield* improve(plots, colors);
    tries.push(colors);
  }
  return cheapest(tries, (colors) => sum(COLORS.map((color) => cost(plots, colors, color))));
}

/** The smallest region takes the next area, so that they end as even as they can. */
function grow(plots: readonly Plot[], dice: Dice): Color[] {
  const colors = plots.map(({ color }) => color);
  const order = shuffle(COLORS, dice);
  const free = shuffle(membersOf(colors, undefined), dice);
  while (free.length > 0) {
    const color = cheapest(order, (candidate) => membersOf(colors, candidate).length);
    const middle = middleOf(plots, membersOf(colors, color));
    const next = cheapest(free, (index) => {
      const { center, neighbors } = itemAt(plots, index);
      const isJoined = neighbors.some((other) => colors[other] === color);
      return middle ? distance(center, middle) + (isJoined ? 0 : SPLIT_COST) : 0;
    });
    colors[next] = color;
    free.splice(free.indexOf(next), 1);
  }
  return colors.filter((color) => color !== undefined);
}

/** Swaps the colors of two areas for as long as that helps. */
function* improve(plots: readonly Plot[], colors: Color[]): Thought<void> {
  const free = membersOf(
    plots.map(({ color }) => color),
    undefined,
  );
  const touches = (area: number, color: Color) =>
    itemAt(plots, area).neighbors.some((other) => colors[other] === color);
  for (let hasChanged = true; hasChanged; ) {
    hasChanged = false;
    for (const a of free) {
      for (const b of free) {
        const [first, second] = [itemAt(colors, a), itemAt(colors, b)];
        if (b <= a || first === second || !(touches(a, second) || touches(b, first))) continue;
        const both = () => cost(plots, colors, first) + cost(plots, colors, second);
        const before = both();
        [colors[a], colors[b]] = [second, first];
        if (both() < before - 0.01) hasChanged = true;
        else [colors[a], colors[b]] = [first, second];
      }
      yield;
    }
  }
}

function cost(plots: readonly Plot[], colors: readonly Color[], color: Color): number {
  const members = membersOf(colors, color);
  const middle = middleOf(plots, members);
  if (middle === undefined) return 0;
  const spread = sum(members.map((index) => distance(itemAt(plots, index).center, middle)));
  return spread + SPLIT_COST * countPieces(plots, members);
}

function countPieces(plots: readonly Plot[], members: readonly number[]): number {
  const left = new Set(members);
  let count = 0;
  for (const start of left) {
    count++;
    left.delete(start);
    const reached = [start];
    for (const area of reached) {
      for (const other of itemAt(plots, area).neighbors)
        if (left.delete(other)) reached.push(other);
    }
  }
  return count;
}

function membersOf(colors: readonly (Color | undefined)[], color: Color | undefined): number[] {
  const members: number[] = [];
  for (let index = 0; index < colors.length; index++)
    if (colors[index] === color) members.push(index);
  return members;
}

function middleOf(plots: readonly Plot[], members: readonly number[]): Point | undefined {
  if (members.length === 0) return undefined;
  const mean = (axis: 0 | 1) =>
    sum(members.map((index) => itemAt(plots, index).center[axis])) / members.length;
  return [mean(0), mean(1)];
}

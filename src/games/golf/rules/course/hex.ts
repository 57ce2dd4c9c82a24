import { itemAt } from '../../../../engine/lists.js';

/** Axial coordinates of a pointy-topped hex: `q` grows to the east, `r` to the south-east. */
export interface Hex {
  readonly q: number;
  readonly r: number;
}

/** Counter-clockwise, so that the next one is a turn to the left. */
export const DIRECTIONS = [
  'east',
  'north-east',
  'north-west',
  'west',
  'south-west',
  'south-east',
] as const;
export const SIDES = ['left', 'straight', 'right'] as const;

export type Direction = (typeof DIRECTIONS)[number];
export type Side = (typeof SIDES)[number];

const STEPS: Record<Direction, Hex> = {
  east: { q: 1, r: 0 },
  'north-east': { q: 1, r: -1 },
  'north-west': { q: 0, r: -1 },
  west: { q: -1, r: 0 },
  'south-west': { q: -1, r: 1 },
  'south-east': { q: 0, r: 1 },
};

export function add(a: Hex, b: Hex): Hex {
  return { q: a.q + b.q, r: a.r + b.r };
}

export function neighbor(hex: Hex, direction: Direction): Hex {
  return add(hex, STEPS[direction]);
}

export function turned(direction: Direction, sixthsLeft: number): Direction {
  return itemAt(DIRECTIONS, (DIRECTIONS.indexOf(direction) + sixthsLeft + 6) % 6);
}

export function steered(direction: Direction, side: Side): Direction {
  return turned(direction, 1 - SIDES.indexOf(side));
}

export function distance(a: Hex, b: Hex): number {
  const [q, r] = [a.q - b.q, a.r - b.r];
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

export function sameHex(a: Hex, b: Hex): boolean {
  return a.q === b.q && a.r === b.r;
}

export function hexKey({ q, r }: Hex): string {
  return `${q},${r}`;
}

/** Grows with the angle: it is the squared straight-line distance that one step would leave. */
export function offLine(from: Hex, direction: Direction, target: Hex): number {
  const next = neighbor(from, direction);
  const [q, r] = [target.q - next.q, target.r - next.r];
  return q * q + q * r + r * r;
}

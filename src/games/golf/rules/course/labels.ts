import type { Hex } from './hex.js';
import { centersOf, type Hole } from './hole.js';
import { TILE_RADIUS } from './tiles.js';

/** Like `B7`: rows are lettered from the top of the hole, and columns numbered from its left. */
export function hexLabel(hole: Hole, hex: Hex): string {
  const centers = centersOf(hole);
  const top = Math.min(...centers.map(({ r }) => r)) - TILE_RADIUS;
  const left = Math.min(...centers.map(eastOfTee)) - TILE_RADIUS;
  return `${letter(hex.r - top)}${Math.floor(eastOfTee(hex) - left) + 1}`;
}

/** The name of the slot at this index of `freeSlots`. */
export function slotLetter(index: number): string {
  return letter(index);
}

function eastOfTee({ q, r }: Hex): number {
  return q + r / 2;
}

// The tallest hole has 25 rows, so one letter is always enough.
function letter(index: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + index);
}

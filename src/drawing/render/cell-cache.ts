import { CACHED_BYTES, CELL_MEMORY, PLACES } from './memory.js';
import { sizeOfCell } from './packed-cell.js';

// Packed cells of earlier pictures. There are tens of thousands, so they lie in a ring of plain
// memory, each behind its key, where the garbage collector never has to look.

const BYTES = new Uint8Array(CELL_MEMORY);
const VIEW = new DataView(CELL_MEMORY);
const KEY_BYTES = 8;
const FIRST = PLACES.cached;

/** By a key's last bits: where the latest cell with such a key is. */
const INDEX = new Int32Array(1 << 18);
/** By a key's last bits: the rest of one that was made once. */
const SEEN = new Int32Array(1 << 16);
let head = FIRST;

/** Where the cell with this key starts, or -1. That is good until a cell is kept. */
export function findCell(high: number, low: number): number {
  const at = INDEX[low & (INDEX.length - 1)] as number;
  const found = at !== 0 && VIEW.getInt32(at, true) === high && VIEW.getInt32(at + 4, true) === low;
  return found ? at + KEY_BYTES : -1;
}

/** Whether a cell that was found is in the part of the ring that is overwritten next. */
export function isFading(start: number): boolean {
  return (start - head + CACHED_BYTES) % CACHED_BYTES < CACHED_BYTES / 4;
}

/** Whether this key came lately too. Most cells of a course never come again, and are not kept. */
export function comesAgain(high: number, low: number): boolean {
  const slot = low & (SEEN.length - 1);
  const again = SEEN[slot] === high;
  SEEN[slot] = high;
  return again;
}

export function keepCell(high: number, low: number, start: number): void {
  const size = sizeOfCell(start);
  if (head + KEY_BYTES + size > FIRST + CACHED_BYTES) head = FIRST;
  INDEX[low & (INDEX.length - 1)] = head;
  VIEW.setInt32(head, high, true);
  VIEW.setInt32(head + 4, low, true);
  BYTES.copyWithin(head + KEY_BYTES, start, start + size);
  head += KEY_BYTES + size;
}

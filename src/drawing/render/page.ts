import { comesAgain, findCell, isFading, keepCell } from './cell-cache.js';
import { MOST_CELLS } from './grid.js';
import type { Imprint } from './imprint.js';
import { Inks } from './inks.js';
import { CELL_MEMORY, PLACES } from './memory.js';
import { packCell, sizeOfCell, unpackCell } from './packed-cell.js';
import { layPlate, type Plate } from './plate.js';
import { pngFile } from './png-file.js';
import { CELL, Press } from './press.js';
import { splice } from './splice.js';

const PACKED = new Uint8Array(CELL_MEMORY);

/** By cell: the halves of a hash of all that is printed on it, and where it lies packed. */
const HIGH = new Int32Array(MOST_CELLS);
const LOW = new Int32Array(MOST_CELLS);
const STARTS = new Int32Array(MOST_CELLS);
const MARKED = new Uint8Array(MOST_CELLS);
const STATES = new Uint8Array(MOST_CELLS);

/**
 * Prints only the cells that no earlier picture had; the others go into the file as they were
 * packed. `undefined` if the marks bring more colors than the backdrop has left room for.
 */
export function printPage(plate: Plate, imprints: readonly Imprint[]): Buffer | undefined {
  const { grid, code } = plate;
  layPlate(plate);
  STARTS.set(plate.starts);
  STATES.fill(CELL.closed, 0, grid.cells);
  hashCells(plate, imprints);

  const open: number[] = [];
  const worthKeeping: number[] = [];
  let end = PLACES.fresh;
  for (let cell = 0; cell < grid.cells; cell++) {
    if (MARKED[cell] === 0) continue;
    const start = findCell(HIGH[cell] as number, LOW[cell] as number);
    if (start < 0) {
      unpackCell(grid, cell, code, STARTS[cell] as number);
      STATES[cell] = CELL.open;
      open.push(cell);
    } else if (isFading(start)) {
      PACKED.copyWithin(end, start, start + sizeOfCell(start));
      STARTS[cell] = end;
      end += sizeOfCell(start);
      worthKeeping.push(cell);
    } else {
      STARTS[cell] = start;
    }
  }

  const inks = new Inks(plate.table);
  const press = new Press(grid, inks, STATES);
  for (const imprint of imprints) press.print(imprint);
  if (inks.overflowed) return undefined;
  for (const cell of open) {
    STARTS[cell] = end;
    end = packCell(grid, cell, code, end);
    if (STATES[cell] === CELL.open && comesAgain(HIGH[cell] as number, LOW[cell] as number)) {
      worthKeeping.push(cell);
    }
  }

  const png = pngFile(grid, inks.colors, splice(grid, STARTS, code));
  for (const cell of worthKeeping) {
    keepCell(HIGH[cell] as number, LOW[cell] as number, STARTS[cell] as number);
  }
  return png;
}

function hashCells({ id, grid }: Plate, imprints: readonly Imprint[]): void {
  for (let cell = 0; cell < grid.cells; cell++) {
    HIGH[cell] = Math.imul(id, 0x2c1b3c6d);
    LOW[cell] = Math.imul(cell + 1, 0x297a2d39);
    MARKED[cell] = 0;
  }
  for (const imprint of imprints) {
    for (const cell of imprint.cells) {
      const high = Math.imul((HIGH[cell] as number) ^ imprint.high, 0x9e3779b1);
      const low = Math.imul((LOW[cell] as number) ^ imprint.low, 0x85ebca6b);
      HIGH[cell] = high ^ (high >>> 15);
      LOW[cell] = (low ^ (low >>> 13)) + (high ^ (high >>> 15));
      MARKED[cell] = 1;
    }
  }
}

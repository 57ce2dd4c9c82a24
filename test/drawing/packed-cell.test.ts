import { inflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { gridFor, WIDEST_PAGE } from '../../src/drawing/render/grid.js';
import { codeFor } from '../../src/drawing/render/huffman.js';
import { PAGE_MEMORY } from '../../src/drawing/render/memory.js';
import { packCell, unpackCell } from '../../src/drawing/render/packed-cell.js';
import { splice } from '../../src/drawing/render/splice.js';
import { choose, type Dice, seededDice } from '../../src/engine/dice.js';
import { range } from '../../src/engine/lists.js';

/** Stretches of noise, of one color, and of the row above shifted by some or no amount. */
function randomRows(dice: Dice, width: number, count: number): Uint8Array[] {
  let above = new Uint8Array(width);
  return range(count).map(() => {
    const row = new Uint8Array(width);
    for (let x = 0; x < width; ) {
      const level = choose([0, 1, 128, 255, dice.pick(256)], dice);
      const pixelAt = choose(
        [() => dice.pick(256), () => level, () => above[x], () => above[x] + level],
        dice,
      );
      const end = Math.min(width, x + 1 + dice.pick(choose([3, 12, 900], dice)));
      for (; x < end; x++) row[x] = pixelAt();
    }
    above = row;
    return row;
  });
}

test.each([1, 3, 63, 64, 65, 255, 256, 261, 1200, WIDEST_PAGE])(
  'cells of a picture %i wide splice into a stream that zlib takes, and unpack again',
  (width) => {
    const page = new Uint8Array(PAGE_MEMORY);
    for (const seed of range(12)) {
      const dice = seededDice(String(width), seed);
      const rows = randomRows(dice, width, choose([1, 31, 32, 33, 70], dice));
      const grid = gridFor({ width, height: rows.length });
      const { stride, cells } = grid;
      page.fill(seed * 20, 0, 96 * stride);
      for (const [y, row] of rows.entries()) page.set(row, y * stride);
      // A code must serve rows that are nothing like those that it was fitted to.
      const fitted = choose([rows, [], range(99).map(() => new Uint8Array(width))], dice);
      const code = codeFor(Buffer.concat(fitted), width, width);

      const starts = new Int32Array(cells + 1);
      for (const cell of range(cells)) starts[cell + 1] = packCell(grid, cell, code, starts[cell]);

      const expected = Buffer.from(
        rows.flatMap((row, y) =>
          y % 32 === 0 ? [0, ...row] : [2, ...row.map((index, x) => index - rows[y - 1][x])],
        ),
      );
      expect(inflateSync(splice(grid, starts, code)).equals(expected), `seed ${seed}`).toBe(true);

      page.fill(99, 0, 96 * stride);
      for (const cell of range(cells)) unpackCell(grid, cell, code, starts[cell]);
      const again = rows.map((_, y) => page.subarray(y * stride, y * stride + width));
      expect(Buffer.concat(again).equals(Buffer.concat(rows)), `seed ${seed}`).toBe(true);
    }
  },
);

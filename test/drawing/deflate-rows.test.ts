import { constants, deflateSync, inflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { deflateRows } from '../../src/drawing/render/deflate-rows.js';
import { codeFor } from '../../src/drawing/render/huffman.js';
import { inflateRows } from '../../src/drawing/render/inflate-rows.js';
import { PAGE_MEMORY, strideOf, WIDEST_PAGE } from '../../src/drawing/render/page-memory.js';
import { choose, type Dice, seededDice } from '../../src/game/dice.js';
import { range } from '../../src/game/lists.js';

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

test.each([1, 7, 8, 9, 255, 256, 261, 1200, WIDEST_PAGE])(
  'rows %i wide inflate again, by zlib and by us, with the same checksum',
  (width) => {
    const stride = strideOf(width);
    const page = new Uint8Array(PAGE_MEMORY);
    for (const seed of range(12)) {
      const dice = seededDice(String(width), seed);
      const rows = randomRows(dice, width, 1 + dice.pick(12));
      page.fill(seed * 20, 0, 14 * stride);
      for (const [y, row] of rows.entries()) page.set(row, (y + 1) * stride);
      // A code must serve rows that are nothing like those that it was fitted to.
      const fitted = choose([rows, [], range(99).map(() => new Uint8Array(width))], dice);
      const code = codeFor(Buffer.concat(fitted), width, width);

      const band = deflateRows(0, rows.length, width, code);
      const { deflated, length, adler } = band;

      const expected = Buffer.from(
        rows.flatMap((row, y) =>
          y === 0 ? [0, ...row] : [2, ...row.map((index, x) => index - rows[y - 1][x])],
        ),
      );
      const inflated = inflateRawSync(deflated, {
        finishFlush: constants.Z_SYNC_FLUSH,
      });
      expect(inflated.equals(expected), `seed ${seed}`).toBe(true);
      expect(length).toBe(expected.length);
      expect(adler).toBe(deflateSync(expected).subarray(-4).readInt32BE());

      page.fill(99, 0, 14 * stride);
      inflateRows(band, 1, width, code);
      const again = rows.map((_, y) => page.subarray((y + 2) * stride, (y + 2) * stride + width));
      expect(Buffer.concat(again).equals(Buffer.concat(rows)), `seed ${seed}`).toBe(true);
    }
  },
);

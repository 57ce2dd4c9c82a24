import { readFileSync } from 'node:fs';
import { FONTS } from './fonts.js';

// Neither canvas library can say whether a font has a character: each quietly borrows a system
// font or draws a box. So we read the font's own character map (TrueType `cmap`, format 4).
const COVERAGE = Object.values(FONTS).map(({ path }) => codePointsOf(readFileSync(path)));

/** Whether every weight of our font can draw this one code point. */
export function hasGlyph(character: string): boolean {
  return COVERAGE.every((codePoints) => codePoints.has(character.codePointAt(0) ?? 0));
}

function codePointsOf(font: Buffer): Set<number> {
  const table = characterMapOffset(font);
  const columnSize = font.readUInt16BE(table + 6);
  const codePoints = new Set<number>();
  for (let row = 0; row < columnSize; row += 2) {
    const cell = (column: number) => table + 16 + column * columnSize + row;
    const last = font.readUInt16BE(table + 14 + row);
    const first = font.readUInt16BE(cell(1));
    const delta = font.readUInt16BE(cell(2));
    const listOffset = font.readUInt16BE(cell(3));
    for (let code = first; code <= last; code++) {
      const glyph =
        listOffset === 0
          ? (code + delta) & 0xffff
          : font.readUInt16BE(cell(3) + listOffset + 2 * (code - first));
      if (glyph !== 0) codePoints.add(code);
    }
  }
  return codePoints;
}

function characterMapOffset(font: Buffer): number {
  const cmap = font.readUInt32BE(font.indexOf('cmap') + 8);
  for (let index = 0; index < font.readUInt16BE(cmap + 2); index++) {
    const table = cmap + font.readUInt32BE(cmap + 8 + 8 * index);
    if (font.readUInt16BE(table) === 4) return table;
  }
  throw new Error('The font has no character map in format 4');
}

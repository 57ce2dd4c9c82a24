import Papa from 'papaparse';
import { givenName } from '../../../../screens/text/user-text.js';
import type { MapFile } from '../map-file.js';
import { guardFormula } from './cells.js';
import { unpackGrid } from './grid.js';
import { NAME_LENGTH } from './limits.js';
import { traceGrid } from './trace.js';

/** Without it, Excel reads the file in the system's old encoding. */
const BYTE_ORDER_MARK = '\ufeff';

/** A small map to start from, as the text of a .csv file. */
export const SAMPLE_GRID = `${BYTE_ORDER_MARK}${[
  ',Fjord: blue,Glacier,Glacier,,Summit: purple,',
  'Inlet,Fjord,Pines,Ridge,Ridge,Summit,Crater',
  ',Village: red,Pines,Abbey,Valley,Canyon: orange,Crater',
  'Docks,Village,Bridge,Abbey,Valley,Canyon,',
  'Docks,,Wetland: green,Wetland,Fields: yellow,Oasis,',
  ',,Lagoon,Jungle,Fields,,Turtle Isle',
].join('\r\n')}\r\n`;

/** The text of a .csv file that imports as this map, or for a drawn map as one much like it. */
export function gridOf(map: MapFile): string {
  const grid = map.grid === undefined ? traceGrid(map) : unpackGrid(map.grid);
  const colored = new Set<number>();
  const textOf = (index: number): string => {
    const area = map.areas[index];
    if (area === undefined) return '';
    const name = guardFormula(givenName(area.name, NAME_LENGTH));
    // Alone in a cell, such a name would be read as a color, or become a number or a date.
    if (colored.has(index) && !/[:：\d]/.test(name)) return name;
    colored.add(index);
    return `${name}: ${area.color}`;
  };
  const rows = grid.map((line) => line.map(textOf));
  return `${BYTE_ORDER_MARK}${Papa.unparse(rows, { quotes: (text) => /[;\t]/.test(text) })}\r\n`;
}

import { accept, type Ruling, refuse } from '../../../../engine/ruling.js';
import { type Entry, keyOf } from './entries.js';
import { addressOf, type GridFault } from './faults.js';
import { NAME_LENGTH } from './limits.js';

const MOST_TITLE_ROWS = 5;

/** Drops the lines of text above the grid, and refuses one that could as well be an area. */
export function withoutTitles(
  entries: readonly Entry[],
  mapName: string,
): Ruling<readonly Entry[], GridFault> {
  const lines = loneLines(entries);
  const body = entries.filter(({ row }) => row > (lines.at(-1)?.row ?? -1));
  const left = Math.min(...body.map(({ column }) => column));
  const filled = new Set(entries.map(({ row }) => row));
  const isSetOff = ({ row }: Entry) => !filled.has(row + 1);
  const isTitle = (line: Entry) =>
    line.name.length > NAME_LENGTH ||
    line.strayWord !== undefined ||
    (isSetOff(line) && (line.column <= left || line.key === keyOf(mapName)));

  const lastTitle = lines.findLast(isTitle)?.row ?? -1;
  const doubtful = lines.find((line, index) => {
    const isTop = index === 0 && line.column <= left;
    return line.row > lastTitle && (isSetOff(line) || isTop);
  });
  if (doubtful === undefined) return accept(entries.filter(({ row }) => row > lastTitle));
  if (doubtful.key === keyOf(mapName))
    return accept(entries.filter(({ row }) => row > doubtful.row));
  return refuse({ reason: 'maybeTitle', cell: addressOf(doubtful), name: doubtful.name });
}

/** The first rows, as long as each has one text, which has no color and is found nowhere else. */
function loneLines(entries: readonly Entry[]): Entry[] {
  const lines: Entry[] = [];
  for (let rest = entries; lines.length < MOST_TITLE_ROWS; ) {
    const [first] = rest;
    if (first === undefined) break;
    const own = rest.filter(({ row }) => row === first.row);
    rest = rest.slice(own.length);
    const isLone = own.every(({ key, color }) => key === first.key && color === undefined);
    if (!isLone || rest.length === 0 || rest.some(({ key }) => key === first.key)) break;
    lines.push(first);
  }
  return lines;
}

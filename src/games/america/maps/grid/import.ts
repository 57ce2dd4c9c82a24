import { extname } from 'node:path';
import { type Ruling, refuse } from '../../../../engine/ruling.js';
import type { Thought } from '../../../../engine/thought.js';
import type { MapFile } from '../map-file.js';
import { areasOf } from './areas.js';
import { buildMap } from './build.js';
import type { Cell } from './cells.js';
import { entriesOf } from './entries.js';
import type { GridFault } from './faults.js';
import { layOut, sizeFault } from './lay-out.js';
import { MOST_BYTES } from './limits.js';
import { readText } from './read-text.js';
import { readWorkbook } from './read-workbook.js';
import { withoutTitles } from './titles.js';
import { unhurried } from './unhurried.js';

export { MOST_BYTES };

const READERS = new Map([
  ['.xlsx', readWorkbook],
  ['.csv', readText],
  ['.tsv', readText],
]);

/** The map that a spreadsheet shows, or the first thing that is wrong with it. */
export async function mapFromFile(
  fileName: string,
  bytes: Buffer,
  mapName: string,
): Promise<Ruling<MapFile, GridFault>> {
  const read = READERS.get(extname(fileName).toLowerCase());
  if (read === undefined) return refuse({ reason: 'wrongKind' });
  if (bytes.length > MOST_BYTES) return refuse({ reason: 'tooHeavy' });
  const cells = await read(bytes);
  return cells.ok ? unhurried(mapFromCells(cells.value, mapName)) : cells;
}

function* mapFromCells(
  cells: readonly Cell[],
  mapName: string,
): Thought<Ruling<MapFile, GridFault>> {
  const entries = withoutTitles(yield* entriesOf(cells), mapName);
  if (!entries.ok) return entries;
  if (entries.value.length === 0) return refuse({ reason: 'empty' });
  const fault = sizeFault(entries.value);
  if (fault) return refuse(fault);
  yield;
  const areas = areasOf(entries.value);
  if (!areas.ok) return areas;
  yield;
  const grid = yield* layOut(entries.value, areas.value);
  return grid.ok ? yield* buildMap(grid.value, areas.value, mapName) : grid;
}

import { once } from 'node:events';
import { posix } from 'node:path';
import { Worker } from 'node:worker_threads';
import { accept, type Ruling, refuse } from '../../../../engine/ruling.js';
import type { Thought } from '../../../../engine/thought.js';
import type { Cell } from './cells.js';
import { addressOf, type GridFault, type Place, placeOf } from './faults.js';
import { MOST_CELLS } from './limits.js';
import { unhurried } from './unhurried.js';
import { unzip } from './unzip.js';

type Files = ReadonlyMap<string, Buffer>;
type Value = Place & { readonly value: string | number | boolean | Date };
/** The last cell of each merged range, by the address of its first. */
type Merges = ReadonlyMap<string, Place>;

const DEADLINE_MS = 20_000;
const HEAP_MB = 256;
/** The library fills in every cell above and left of the last, so a far one is refused unread. */
const FARTHEST = 1000;
const CELL_OR_MERGE = /<(?:\w{1,20}:)?(c|mergeCell)\s([^<>]*)>/g;

/** The filled cells of a workbook's first sheet, row by row. A merged cell fills its whole range. */
export async function readWorkbook(bytes: Buffer): Promise<Ruling<Cell[], GridFault>> {
  const files = await unhurried(unzip(bytes));
  if (!files.ok) return files;
  const sheet = firstSheet(files.value);
  if (sheet === undefined) return refuse({ reason: 'unreadable' });
  const merges = await unhurried(survey(sheet));
  if (!merges.ok) return merges;
  const values = await readValues(files.value);
  return values.ok ? unhurried(spread(values.value, merges.value)) : values;
}

function firstSheet(files: Files): Buffer | undefined {
  const tags = (path: string, pattern: RegExp) => files.get(path)?.toString().match(pattern) ?? [];
  const [sheet = ''] = tags('xl/workbook.xml', /<(?:\w{1,20}:)?sheet\s[^<]*/);
  const id = attribute(sheet, '\\w+:id');
  const relation = tags('xl/_rels/workbook.xml.rels', /<(?:\w{1,20}:)?Relationship\s[^<]*/g).find(
    (tag) => attribute(tag, 'Id') === id,
  );
  return files.get(posix.resolve('/xl', attribute(relation ?? '', 'Target')).slice(1));
}

function attribute(tag: string, name: string): string {
  return new RegExp(`(?:^|\\s)${name}=["']([^"']*)`).exec(tag)?.[1] ?? '';
}

/** The library does not tell of merged cells. */
function* survey(sheet: Buffer): Thought<Ruling<Merges, GridFault>> {
  const merges = new Map<string, Place>();
  // Only tags are read here, and they are ASCII.
  for (const [, tag, attributes = ''] of sheet.toString('latin1').matchAll(CELL_OR_MERGE)) {
    const [, first, last] =
      /\br(?:ef)?=["']([A-Z]{1,3}\d{1,7})(?::([A-Z]{1,3}\d{1,7}))?/.exec(attributes) ?? [];
    if (first && last && merges.size <= MOST_CELLS) merges.set(first, placeOf(last));
    if (first && tag === 'c' && !attributes.endsWith('/')) {
      const { row, column } = placeOf(first);
      if (Math.max(row, column) >= FARTHEST) return refuse({ reason: 'tooLarge', cell: first });
    }
    yield;
  }
  return accept(merges);
}

async function readValues(files: Files): Promise<Ruling<readonly Value[], GridFault>> {
  const worker = new Worker(new URL('./workbook-worker.mjs', import.meta.url), {
    workerData: { files, mostCells: MOST_CELLS },
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
  });
  try {
    const [values] = await once(worker, 'message', { signal: AbortSignal.timeout(DEADLINE_MS) });
    return accept<readonly Value[]>(values);
  } catch (error) {
    if (isOurFault(error)) throw error;
    return refuse({ reason: 'unreadable' });
  } finally {
    await worker.terminate();
  }
}

function isOurFault(error: unknown): boolean {
  return error instanceof Error && 'code' in error && /MODULE_NOT_FOUND/.test(`${error.code}`);
}

function* spread(values: readonly Value[], merges: Merges): Thought<Ruling<Cell[], GridFault>> {
  // LibreOffice can keep what a merge has hidden, so the first to fill a cell has it.
  const cells = new Map<string, Cell>();
  let count = 0;
  for (const { value, ...first } of values) {
    const cell = addressOf(first);
    if (cells.has(cell)) continue;
    if (value instanceof Date) return refuse({ reason: 'date', cell });
    const last = merges.get(cell) ?? first;
    const text = asShown(value);
    for (let row = first.row; row <= last.row && last.column >= first.column; row++) {
      for (let column = first.column; column <= last.column; column++) {
        if (++count > MOST_CELLS) return refuse({ reason: 'tooLarge', cell: addressOf(last) });
        cells.set(addressOf({ row, column }), { row, column, text });
      }
    }
    yield;
  }
  return accept([...cells.values()].sort((a, b) => a.row - b.row || a.column - b.column));
}

function asShown(value: string | number | boolean): string {
  if (typeof value === 'number') return `${Number(value.toPrecision(15))}`;
  return typeof value === 'boolean' ? `${value}`.toUpperCase() : value;
}

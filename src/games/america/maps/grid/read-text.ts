import { isUtf8 } from 'node:buffer';
import { Readable } from 'node:stream';
import { setImmediate as pause } from 'node:timers/promises';
import Papa from 'papaparse';
import { cheapest } from '../../../../engine/lists.js';
import { accept, type Ruling, refuse } from '../../../../engine/ruling.js';
import type { Cell } from './cells.js';
import { addressOf, type GridFault } from './faults.js';
import { MOST_CELLS } from './limits.js';

const CHUNK = 32 * 1024;
/** Excel's way to name the separator. It shows no row for it. */
const SEPARATOR_LINE = /^sep=([,;\t|])\r?\n/i;

/** The filled cells of a .csv or .tsv file, row by row. */
export async function readText(bytes: Buffer): Promise<Ruling<Cell[], GridFault>> {
  if (!isUtf8(bytes) || bytes.includes(0)) return refuse({ reason: 'notUtf8' });
  const text = new TextDecoder().decode(bytes);
  const delimiter = SEPARATOR_LINE.exec(text)?.[1] ?? commonestSeparator(text);
  const source = Readable.from(chunksOf(text.replace(SEPARATOR_LINE, '')));
  const cells: Cell[] = [];
  let row = 0;

  function take({ data, errors }: Papa.ParseStepResult<string[]>): GridFault | undefined {
    if (errors.length > 0) {
      return { reason: 'openQuote', cell: addressOf({ row, column: data.length - 1 }) };
    }
    for (let column = 0; column < data.length; column++) {
      const text = data[column]?.trim();
      if (text && cells.push({ row, column, text }) > MOST_CELLS) {
        return { reason: 'tooLarge', cell: addressOf({ row, column }) };
      }
    }
    row++;
    return undefined;
  }

  return new Promise((resolve, reject) => {
    Papa.parse<string[]>(source, {
      delimiter,
      newline: '\n',
      step(result, parser) {
        const fault = take(result);
        if (fault === undefined) return;
        resolve(refuse(fault));
        parser.abort();
        source.destroy();
      },
      complete: () => resolve(accept(cells)),
      error: reject,
    });
  });
}

// Papa's own guess wants rows of one length, which a title or a ragged coast spoils.
function commonestSeparator(text: string): string {
  const unquoted = text.slice(0, 4 * CHUNK).replace(/"[^"]*"/g, '');
  return cheapest([',', ';', '\t'], (separator) => -unquoted.split(separator).length);
}

async function* chunksOf(text: string): AsyncGenerator<string> {
  for (let start = 0; start < text.length; ) {
    const end = start + CHUNK + (text[start + CHUNK] === '\n' ? 1 : 0);
    yield text.slice(start, end).replace(/\r\n?/g, '\n');
    start = end;
    await pause();
  }
}

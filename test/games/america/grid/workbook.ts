import { strToU8, zipSync } from 'fflate';
import { addressOf } from '../../../../src/games/america/maps/grid/faults.js';
import type { Rows } from './grids.js';

interface Extras {
  readonly merges?: readonly string[];
  /** As XML, after the grid's own. */
  readonly rows?: string;
  readonly files?: Readonly<Record<string, Uint8Array>>;
}

const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** The least that is an .xlsx file. Digits become a number, and `DATE` a date. */
export function workbookOf(rows: Rows, extras: Extras = {}): Buffer {
  const cellOf = (text: string, at: string) => {
    if (text === 'DATE') return `<c r="${at}" s="1"><v>45000</v></c>`;
    if (/^\d+$/.test(text)) return `<c r="${at}"><v>${text}</v></c>`;
    return text ? `<c r="${at}" t="inlineStr"><is><t>${text}</t></is></c>` : `<c r="${at}"/>`;
  };
  const data = rows.map((cells, row) => {
    const xml = cells.map((text, column) => cellOf(text, addressOf({ row, column })));
    return `<row r="${row + 1}">${xml.join('')}</row>`;
  });
  const merges = (extras.merges ?? []).map((range) => `<mergeCell ref="${range}"/>`);
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${RELATIONS}"><sheets><sheet name="Map" sheetId="1" r:id="rId7"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="rId7" Type="${RELATIONS}/worksheet" Target="worksheets/sheet3.xml"/></Relationships>`,
    'xl/styles.xml':
      '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    'xl/worksheets/sheet3.xml': `<worksheet><sheetData>${data.join('')}${extras.rows ?? ''}</sheetData><mergeCells>${merges.join('')}</mergeCells></worksheet>`,
  };
  const files = Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]);
  return Buffer.from(zipSync({ ...Object.fromEntries(files), ...extras.files }, { level: 1 }));
}

import { expect, test } from 'vitest';
import { range } from '../../../../src/engine/lists.js';
import { gridOf, SAMPLE_GRID } from '../../../../src/games/america/maps/grid/export.js';
import { MOST_BYTES } from '../../../../src/games/america/maps/grid/import.js';
import { explainGridFault } from '../../../../src/games/america/screens/grid-faults.js';
import { english } from '../../../../src/locale/catalogue.js';
import { csvOf, mapOfFile, placeNames, type Rows, read } from './grids.js';
import { workbookOf } from './workbook.js';

const ROWS: Rows = [
  ['', 'North: blue', 'North', 'Old Town', ''],
  ['West', 'Café', 'Keep: red', 'Old Town', 'East'],
  ['Bay', 'Mill', 'Mill', '7', 'Fen'],
  ['', 'Mill', 'Mill', 'Cove', 'Point'],
];
const MAP = await mapOfFile(csvOf(ROWS));

const each = (change: (text: string) => string, rows = ROWS) => rows.map((row) => row.map(change));
const renamed = (names: Readonly<Record<string, string>>) => each((text) => names[text] ?? text);
const MERGED = [ROWS[0].with(2, ''), ROWS[1], ROWS[2].with(2, ''), ['', '', '', 'Cove', 'Point']];

test.each<[string, string | Buffer, string?]>([
  ['semicolons', csvOf(ROWS, ';')],
  ['a line that names the separator', `sep=;\r\n${csvOf(ROWS, ';')}`],
  ['tabs', csvOf(ROWS, '\t'), 'MAP.TSV'],
  ['a byte-order mark and CRLF', `\ufeff${csvOf(ROWS).replaceAll('\n', '\r\n')}\r\n`],
  ['quotes', csvOf(each((text) => `"${text}"`))],
  ['empty margins', `\n,,,\n${csvOf(ROWS.map((row) => ['', '', ...row, '']))}\n,,\n`],
  [
    'an empty row and column inside',
    csvOf(ROWS.map((row) => row.toSpliced(2, 0, '')).toSpliced(1, 0, [])),
  ],
  ['a title', `Our map: draft 2\nBy Ada\n\n${csvOf(ROWS)}`],
  ["the map's name right above it", `our island\n${csvOf(ROWS)}`],
  ['stray spaces', csvOf(each((text) => ` ${text.replace(' ', '  ')}\u00a0`))],
  ['another case in some cells', csvOf(ROWS).replace('Old Town', 'OLDTOWN').replace('red', 'RED')],
  ['wide letters', csvOf(renamed({ Fen: 'Ｆｅｎ', 7: '７' }))],
  ['loose accents', csvOf(ROWS).normalize('NFD')],
  ['colors in other languages', csvOf(ROWS).replace(': blue', '：青').replace('red', 'Красный')],
  ['a workbook with merged cells', workbookOf(MERGED, { merges: ['B1:C1', 'B3:C4'] }), 'map.xlsx'],
])('%s: the same map', async (_, file, name) => {
  expect(await mapOfFile(file, name)).toEqual(MAP);
});

test('the map has the areas, borders and colors of its grid, and survives JSON', () => {
  const area = (name: string) => MAP.areas.find((candidate) => candidate.name === name);

  expect(MAP).toMatchObject({ name: 'Our Island', title: 'Our Island', rounds: 2, powers: 'all' });
  expect(area('Keep')).toMatchObject({
    id: 'KE',
    color: 'red',
    neighbors: ['NO', 'OT', 'CA', 'MI'],
  });
  expect(area('7')?.id).toBe('7');
  expect(JSON.parse(JSON.stringify(MAP))).toStrictEqual(MAP);
});

test.each<[string, string | undefined, string | Buffer, string?]>([
  ['wrongKind', undefined, csvOf(ROWS), 'map.ods'],
  ['tooHeavy', undefined, ','.repeat(MOST_BYTES + 1)],
  [
    'tooHeavyUnzipped',
    undefined,
    workbookOf(ROWS, { files: { 'a.xml': new Uint8Array(11 * MOST_BYTES) } }),
    'a.xlsx',
  ],
  ['unreadable', undefined, csvOf(ROWS), 'map.xlsx'],
  ['unreadable', undefined, workbookOf(ROWS).subarray(0, 500), 'map.xlsx'],
  ['notUtf8', undefined, Buffer.from(csvOf(ROWS), 'latin1')],
  ['notUtf8', undefined, Buffer.from('a,b', 'utf16le')],
  ['empty', undefined, ',,\n'],
  ['empty', undefined, ''],
  ['openQuote', 'D4', csvOf(renamed({ Cove: '"Cove' }))],
  ['tooLarge', 'CW5', `${csvOf(ROWS)}\n${','.repeat(100)}Far`],
  [
    'tooLarge',
    'XFD1048576',
    workbookOf(ROWS, { rows: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' }),
    'a.xlsx',
  ],
  ['date', 'E3', workbookOf(renamed({ Fen: 'DATE' })), 'map.xlsx'],
  ['maybeTitle', 'A1', `Atlas\n${csvOf(ROWS)}`],
  ['noLetters', 'E3', csvOf(renamed({ Fen: '~' }))],
  ['longName', 'E3', csvOf(renamed({ Fen: 'Fen'.repeat(9) }))],
  ['unknownColor', 'E3', csvOf(renamed({ Fen: 'Fen: pink' }))],
  ['twoColors', 'C1', csvOf(renamed({ North: 'North: red' }))],
  ['inPieces', 'E1', csvOf(ROWS.with(0, ROWS[0].with(4, 'Bay')))],
  ['alike', 'E3', csvOf(renamed({ Fen: 'Cafe' }))],
  ['tooFewAreas', undefined, csvOf(ROWS.slice(1, 3))],
  ['tooManyAreas', 'BI1', csvOf([placeNames(61)])],
  ['tooSmall', undefined, csvOf([placeNames(20)])],
  ['missingColor', undefined, csvOf(each((text) => text && `${text.split(':')[0]}: red`))],
])('refused as %s, at %s', async (reason, cell, file, name) => {
  const ruling = await read(file, name);
  if (ruling.ok) expect.unreachable();

  expect(ruling.refusal.reason).toBe(reason);
  expect(explainGridFault(english, ruling.refusal)).toContain(cell ?? '.');
});

test('a name in a fault stays text', () => {
  const text = explainGridFault(english, { reason: 'tooSmall', cell: 'B7', name: '@everyone **' });

  expect(text).toContain('@\u200beveryone \\*\\*');
});

test('labels are unique, fit a button id, and are in the script of the name where we draw it', async () => {
  const names = [
    '東京',
    '東京タワー',
    'Москва',
    'Мостки',
    '서울',
    'St. A, B~',
    'Room 12',
    '12',
    'MO',
    'Moor',
    'القاهرة',
    'Éze',
  ];
  const { areas } = await mapOfFile(
    csvOf(
      range(3).map((row) => names.slice(4 * row, 4 * row + 4)),
      '\t',
    ),
  );

  expect(areas.map(({ id }) => id).join(' ')).toBe('東京 東タ МС МТ 서울 SB R12 12 MO MR 1 EZ');
});

test('an export runs no formula, and imports as the same map', async () => {
  const odd = {
    West: '=1+1',
    Bay: "'@Bay",
    Fen: '-Fen;',
    Cove: '"Co,""ve"',
    East: 'Re:Zero: green',
  };
  const map = await mapOfFile(csvOf(renamed(odd)));
  const text = gridOf(map);

  expect(text).toMatch(/^\ufeff/);
  expect(text).not.toMatch(/(^|,)"?[=+\-@]/m);
  expect(await mapOfFile(text)).toEqual(map);
});

test('the sample is a map', async () => {
  expect((await mapOfFile(SAMPLE_GRID)).areas).toHaveLength(19);
});

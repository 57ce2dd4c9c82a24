import { describe, expect, test } from 'vitest';
import { textWidth } from '../../../../src/drawing/text.js';
import { range } from '../../../../src/engine/lists.js';
import { playOut } from '../../../../src/engine/simulation.js';
import { americaEngine } from '../../../../src/games/america/engine.js';
import { gridOf } from '../../../../src/games/america/maps/grid/export.js';
import { labelWidth } from '../../../../src/games/america/maps/grid/labels.js';
import type { MapFile } from '../../../../src/games/america/maps/map-file.js';
import { MAPS } from '../../../../src/games/america/maps/maps.js';
import { traceArea } from '../../../../src/games/america/pictures/areas.js';
import {
  LABEL_SIZE,
  MARK_RADIUS,
  onSheet,
  SHEET_WIDTH,
  trayTop,
  UNIT,
} from '../../../../src/games/america/pictures/layout.js';
import { COLORS } from '../../../../src/games/america/rules/dice.js';
import { blankContext } from '../../../drawing/pixels.js';
import { pairOf } from '../maps/drawn.js';
import { OPTIONS } from '../rules/notation.js';
import { csvOf, mapOfFile, placeNames, type Rows, randomGrid } from './grids.js';

const ENCLAVE = [
  'Ring Ring Ring Ring Ring Aa',
  'Ring Core Ring . Ring Bb',
  'Ring Ring Ring Ring Cc Dd',
  'Ee Ff . Gg . Hh',
  'Ii . Jj . Kk Ll',
].map((row) => row.split(' ').map((name) => name.replace('.', '')));

const GRIDS: [string, Rows][] = [
  ['an enclave, a lake and corners', ENCLAVE],
  ...[
    [5, 4, 12],
    [8, 7, 24],
    [6, 11, 18],
    [14, 10, 30],
    [28, 20, 36],
    [70, 60, 20],
  ].map(([width, height, count]): [string, Rows] => [
    `${count} random areas on ${width} by ${height}`,
    randomGrid(`${width}`, width, height, placeNames(count)),
  ]),
];

function bordersOf({ areas }: MapFile): string[] {
  const nameOf = (id: string) => areas.find((area) => area.id === id)?.name ?? id;
  const pairs = areas.flatMap(({ name, neighbors }) =>
    neighbors.map((id) => pairOf(name, nameOf(id))),
  );
  return [...new Set(pairs)].sort();
}

function sharedSides(rows: Rows): string[] {
  const pairs = rows.flatMap((row, y) =>
    row.flatMap((name, x) =>
      [row[x + 1], rows[y + 1]?.[x]]
        .filter((other) => name && other && other !== name)
        .map((other) => pairOf(name, other)),
    ),
  );
  return [...new Set(pairs)].sort();
}

/** As `drawAreas`, but reading back only the pixels near each area, which is many times quicker. */
function paint(map: MapFile): { owners: Uint8Array; overlaps: number } {
  const owners = new Uint8Array(SHEET_WIDTH * trayTop(map));
  let overlaps = 0;
  for (const [index, area] of map.areas.entries()) {
    const corners = area.shape.flat().map(onSheet);
    const [left, top] = [0, 1].map(
      (axis) => Math.floor(Math.min(...corners.map((at) => at[axis]))) - 2,
    );
    const [right, bottom] = [0, 1].map(
      (axis) => Math.ceil(Math.max(...corners.map((at) => at[axis]))) + 3,
    );
    const [width, stride] = [right - left, SHEET_WIDTH];
    const ctx = blankContext(width, bottom - top);
    ctx.translate(-left, -top);
    ctx.beginPath();
    traceArea(ctx, area);
    ctx.fill();
    const { data } = ctx.getImageData(0, 0, width, bottom - top);
    for (let pixel = 0; pixel < data.length / 4; pixel++) {
      if (data[4 * pixel + 3] < 192) continue;
      const at = (top + Math.floor(pixel / width)) * stride + left + (pixel % width);
      if (owners[at]) overlaps++;
      owners[at] = index + 1;
    }
  }
  return { owners, overlaps };
}

function pairsWithin({ areas }: MapFile, owners: Uint8Array, gap: number): string[] {
  const found = new Set<number>();
  for (const step of [1, SHEET_WIDTH - 1, SHEET_WIDTH, SHEET_WIDTH + 1]) {
    const reach = gap * step;
    for (let pixel = owners.length - reach - 1; pixel >= 0; pixel--) {
      const own = owners[pixel];
      const other = owners[pixel + reach];
      if (own !== other && own > 0 && other > 0)
        found.add(100 * Math.min(own, other) + Math.max(own, other));
    }
  }
  const nameOf = (owner: number) => areas[owner - 1].name;
  return [...found]
    .map((pair) => pairOf(nameOf(Math.floor(pair / 100)), nameOf(pair % 100)))
    .sort();
}

describe.each(GRIDS)('%s', async (name, rows) => {
  const map = await mapOfFile(csvOf(rows));
  const { owners, overlaps } = paint(map);
  const ownerAt = (x: number, y: number) => owners[Math.round(y) * SHEET_WIDTH + Math.round(x)] - 1;

  test('the borders are the shared sides of the grid, and the shared edges of the picture', () => {
    expect(bordersOf(map)).toEqual(sharedSides(rows));
    expect(pairsWithin(map, owners, 2)).toEqual(bordersOf(map));
    expect(overlaps).toBe(0);
  });

  test('areas that are not neighbors keep their distance, even at a corner', () => {
    expect(pairsWithin(map, owners, UNIT - 2)).toEqual(bordersOf(map));
  });

  test('every area holds its label and its number, and the title is at sea', () => {
    const cramped = map.areas.filter((area, index) => {
      const [[x, y], [labelX, labelY]] = [onSheet(area.markAt), onSheet(area.labelAt)];
      const across = (labelWidth(area.id) * UNIT) / 2;
      return [
        ...range(21).map((n) =>
          ownerAt(x + MARK_RADIUS * Math.cos(n * 0.3), y + MARK_RADIUS * Math.sin(n * 0.3)),
        ),
        ...[-across, across].flatMap((dx) =>
          [-10, 10].map((dy) => ownerAt(labelX + dx, labelY + dy)),
        ),
      ].some((owner) => owner !== index);
    });
    const [x, y] = onSheet(map.titleAt);
    const underTitle = [-100, 0, 100].flatMap((dx) =>
      [-55, 0, 55].map((dy) => ownerAt(x + dx, y + dy)),
    );

    expect(cramped.map(({ id }) => id)).toEqual([]);
    expect(new Set(underTitle)).toEqual(new Set([-1]));
  });

  test('the regions are even, and the map is small', () => {
    const sizes = COLORS.map((color) => map.areas.filter((area) => area.color === color).length);

    expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
    expect(JSON.stringify(map).length).toBeLessThan(20_000);
  });

  test('an expert finishes a game', () => {
    const options = { ...OPTIONS, map: `grid ${name}`, carried: map };
    const { finishes } = playOut(americaEngine, { seed: name, options, levels: ['expert'] });

    expect(finishes[0].score).toBeLessThan(map.areas.length / 2);
  });
});

test.each(['WM', 'QO', 'ЖЩ', 'ДЦ', '東京', '서울', 'R88'])(
  '%s is no wider than is allowed for',
  (label) => {
    const width = textWidth(blankContext(1, 1), label, {
      size: LABEL_SIZE,
      weight: 'heavy',
      color: '',
    });

    expect(width).toBeLessThanOrEqual(labelWidth(label) * UNIT + 2);
  },
);

test.each(MAPS)(
  '$name exports a grid with its areas and colors, and no new borders',
  async ({ file }) => {
    const map = await mapOfFile(gridOf(file));
    const colors = ({ areas }: MapFile) =>
      areas.map(({ name, color }) => `${name} ${color}`).sort();

    expect(colors(map)).toEqual(colors(file));
    expect(bordersOf(file)).toEqual(expect.arrayContaining(bordersOf(map)));
    expect(bordersOf(map).length).toBeGreaterThanOrEqual(
      bordersOf(file).length - file.links.length - 1,
    );
  },
);

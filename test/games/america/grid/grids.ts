import { expect } from 'vitest';
import { seededDice, shuffle } from '../../../../src/engine/dice.js';
import { range } from '../../../../src/engine/lists.js';
import { mapFromFile } from '../../../../src/games/america/maps/grid/import.js';
import type { MapFile } from '../../../../src/games/america/maps/map-file.js';

export type Rows = readonly (readonly string[])[];

export const csvOf = (rows: Rows, separator = ',') =>
  rows.map((row) => row.join(separator)).join('\n');

export const read = (file: string | Buffer, name = 'map.csv') =>
  mapFromFile(name, Buffer.from(file), 'Our Island');

export async function mapOfFile(file: string | Buffer, name?: string): Promise<MapFile> {
  const ruling = await read(file, name);
  return ruling.ok ? ruling.value : expect.unreachable(JSON.stringify(ruling.refusal));
}

/** Areas that spread at random from scattered cells, until a fifth of the grid is left as sea. */
export function randomGrid(
  seed: string,
  width: number,
  height: number,
  names: readonly string[],
): Rows {
  const dice = seededDice(seed, 'grid');
  const rows = range(height).map(() => range(width).map(() => ''));
  const across = Math.ceil(Math.sqrt((names.length * 1.15 * width) / height));
  const down = Math.ceil((names.length * 1.15) / across);
  const within = (plot: number, plots: number, size: number) =>
    Math.floor(((plot + 0.3 + dice.pick(40) / 100) * size) / plots);
  const plots = shuffle(range(across * down), dice);
  const front = plots.map((plot, index) => ({
    x: within(plot % across, across, width),
    y: within(Math.floor(plot / across), down, height),
    name: names[index] ?? '~',
  }));
  const claim = ({ x, y, name }: (typeof front)[number]) => {
    if (rows[y]?.[x] !== '') return;
    rows[y][x] = name;
    front.push(
      { x: x + 1, y, name },
      { x: x - 1, y, name },
      { x, y: y + 1, name },
      { x, y: y - 1, name },
    );
  };
  for (const start of front.splice(0)) claim(start);
  for (let left = width * height * 0.85 * 3; left > 0 && front.length > 0; left--) {
    claim(front.splice(dice.pick(front.length), 1)[0]);
  }
  return rows.map((row) => row.map((name) => (name === '~' ? '' : name)));
}

export const placeNames = (count: number) =>
  range(count).map(
    (n) =>
      `${'Ash Birch Clay Dun Elm Fern Gold Hart Iron Mill'.split(' ')[n % 10]}${'ford wick ton mouth by dale stead'.split(' ')[Math.floor(n / 10)]}`,
  );

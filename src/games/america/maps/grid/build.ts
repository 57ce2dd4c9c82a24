import { itemAt } from '../../../../engine/lists.js';
import { accept, type Ruling, refuse } from '../../../../engine/ruling.js';
import type { Thought } from '../../../../engine/thought.js';
import { COLORS } from '../../rules/dice.js';
import type { MapFile } from '../map-file.js';
import type { Point } from '../shapes.js';
import type { NamedArea } from './areas.js';
import type { GridFault } from './faults.js';
import { type Grid, neighborsIn, ownerAt, packGrid, SEA } from './grid.js';
import { labelsFor, labelWidth } from './labels.js';
import { shapeLand } from './land.js';
import { MOST_MAP_BYTES } from './limits.js';
import { regionsFor } from './regions.js';
import { smoothed } from './smoothing.js';
import { placeTitle } from './title-place.js';

const DICE_PER_ROUND = 6;

export function* buildMap(
  grid: Grid,
  named: readonly NamedArea[],
  name: string,
): Thought<Ruling<MapFile, GridFault>> {
  const neighbors = neighborsIn(grid, named.length);
  const ids = yield* labelsFor(named.map((area) => area.name));
  const land = yield* shapeLand(yield* smoothed(grid, neighbors), neighbors, ids.map(labelWidth));
  if (!land.ok) {
    const { cell, name } = itemAt(named, land.refusal);
    return refuse({ reason: 'tooSmall', cell, name });
  }
  const { areas, lattice } = land.value;
  const colors = yield* regionsFor(
    named.map(({ color }, index) => ({
      color,
      neighbors: itemAt(neighbors, index),
      center: itemAt(areas, index).markAt,
    })),
  );
  const missing = COLORS.find((color) => !colors.includes(color));
  if (missing) return refuse({ reason: 'missingColor', color: missing });

  const isLand = ([x, y]: Point) =>
    ownerAt(
      grid,
      lattice.xs.findLastIndex((line) => line <= x),
      lattice.ys.findLastIndex((line) => line <= y),
    ) !== SEA;
  const map: MapFile = {
    name,
    title: name,
    default: false,
    noun: { one: 'area', many: 'areas' },
    powers: 'all',
    rounds: Math.round(named.length / DICE_PER_ROUND),
    regions: { orange: '', blue: '', green: '', yellow: '', red: '', purple: '' },
    ...(yield* placeTitle(
      name,
      areas.flatMap(({ shape }) => shape),
      isLand,
    )),
    links: [],
    shallows: [],
    grid: packGrid(grid),
    areas: areas.map(({ shape, softCorners, labelAt, markAt }, index) => ({
      id: itemAt(ids, index),
      name: itemAt(named, index).name,
      aliases: [],
      color: itemAt(colors, index),
      neighbors: itemAt(neighbors, index).map((other) => itemAt(ids, other)),
      shape,
      softCorners,
      labelAt: [...labelAt],
      markAt: [...markAt],
    })),
  };
  const isSmall = Buffer.byteLength(JSON.stringify(map)) <= MOST_MAP_BYTES;
  return isSmall ? accept(map) : refuse({ reason: 'tooRagged' });
}

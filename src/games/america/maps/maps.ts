import { readdirSync, readFileSync } from 'node:fs';
import type { GameMap } from '../rules/map.js';
import { type MapFile, parseMapFile } from './map-file.js';

const FOLDER = new URL('.', import.meta.url);

const FILES: ReadonlyMap<string, MapFile> = new Map(
  readdirSync(FOLDER)
    .filter((name) => name.endsWith('.json'))
    .sort()
    .map((name) => [
      name.slice(0, -'.json'.length),
      parseMapFile(name, readFileSync(new URL(name, FOLDER), 'utf8')),
    ]),
);

export const MAPS: readonly GameMap[] = [...FILES].map(([id, file]) => makeMap(id, file));

export const DEFAULT_MAP: GameMap = findDefault();

export function mapById(id: string): GameMap {
  const map = MAPS.find((candidate) => candidate.id === id);
  if (map === undefined) throw new RangeError(`No map "${id}"`);
  return map;
}

/** The map with its shapes, for the pictures. */
export function mapFileById(id: string): MapFile {
  const file = FILES.get(id);
  if (file === undefined) throw new RangeError(`No map "${id}"`);
  return file;
}

function makeMap(id: string, file: MapFile): GameMap {
  const areas = file.areas
    .map(({ id, name, aliases, color, neighbors }) => ({ id, name, aliases, color, neighbors }))
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));
  return {
    id,
    name: file.name,
    title: file.title,
    noun: file.noun,
    powers: file.powers,
    regionNames: file.regions,
    hasSeaLinks: file.links.length > 0,
    areas,
    areaById: new Map(areas.map((area) => [area.id, area])),
  };
}

function findDefault(): GameMap {
  const [map, ...others] = MAPS.filter(({ id }) => FILES.get(id)?.default);
  if (map === undefined || others.length > 0) {
    throw new Error('Exactly one map file must have "default": true');
  }
  return map;
}

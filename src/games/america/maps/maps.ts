import { readdirSync, readFileSync } from 'node:fs';
import { LRUCache } from 'lru-cache';
import { cached } from '../../../engine/cache.js';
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

const carriedMaps = new LRUCache<string, GameMap>({ max: 100 });

/** The map that a game began with: one of ours, or a server's own, which it carries. */
export function mapOf({
  map,
  carried,
}: {
  readonly map: string;
  readonly carried?: MapFile;
}): GameMap {
  return carried ? cached(carriedMaps, map, () => makeMap(map, carried)) : mapById(map);
}

export function mapById(id: string): GameMap {
  const map = MAPS.find((candidate) => candidate.id === id);
  if (map === undefined) throw new RangeError(`No map "${id}"`);
  return map;
}

export function mapFileById(id: string): MapFile {
  return mapById(id).file;
}

export function makeMap(id: string, file: MapFile): GameMap {
  const areas = file.areas
    .map(({ id, name, aliases, color, neighbors }) => ({ id, name, aliases, color, neighbors }))
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));
  return {
    id,
    name: file.name,
    title: file.title,
    noun: file.noun,
    powers: file.powers,
    rounds: file.rounds,
    isOwn: !FILES.has(id),
    file,
    toJSON: () => id,
    regionNames: file.regions,
    hasSeaLinks: file.links.length > 0,
    areas,
    areaById: new Map(areas.map((area) => [area.id, area])),
  };
}

function findDefault(): GameMap {
  const [map, ...others] = MAPS.filter(({ file }) => file.default);
  if (map === undefined || others.length > 0) {
    throw new Error('Exactly one map file must have "default": true');
  }
  return map;
}

import { TILES, type Tile } from '../../../../src/games/golf/rules/course/tiles.js';

const tiles = TILES as Map<string, Tile>;
const madeUp = new Set<string>();

/** For where no real tile is plain enough. It lasts until the end of the test file. */
export function addTile(id: string, tile: Tile): void {
  tiles.set(id, tile);
  madeUp.add(id);
}

export function removeMadeUpTiles(): void {
  for (const id of madeUp) tiles.delete(id);
}

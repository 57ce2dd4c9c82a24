import { PIXEL } from '../../../../src/drawing/scene.js';
import type { MapFile } from '../../../../src/games/america/maps/map-file.js';
import { traceArea } from '../../../../src/games/america/pictures/areas.js';
import { drawLink } from '../../../../src/games/america/pictures/board.js';
import { SHEET_WIDTH, trayTop } from '../../../../src/games/america/pictures/layout.js';
import { blankContext } from '../../../drawing/pixels.js';

export interface DrawnMap {
  /** The area that covers most of each pixel, row by row. */
  readonly owners: readonly (string | undefined)[];
  readonly overlaps: readonly string[];
}

export const pairOf = (a: string, b: string) => [a, b].sort().join('-');

/** On it, the corners of areas fall between pixels and not in the middle of one. */
function blankSheet(height: number) {
  const ctx = blankContext(SHEET_WIDTH, height);
  ctx.translate(-PIXEL / 2, -PIXEL / 2);
  return ctx;
}

/** Paints each area alone, along the path that the sheet uses, and reads the pixels back. */
export function drawAreas(map: MapFile): DrawnMap {
  const height = trayTop(map);
  const owners = new Array<string | undefined>(SHEET_WIDTH * height).fill(undefined);
  const overlaps = new Set<string>();
  for (const area of map.areas) {
    const ctx = blankSheet(height);
    ctx.beginPath();
    traceArea(ctx, area);
    ctx.fill();
    const { data } = ctx.getImageData(0, 0, SHEET_WIDTH, height);
    for (let pixel = 0; pixel < owners.length; pixel++) {
      if (data[4 * pixel + 3] < 192) continue;
      const owner = owners[pixel];
      if (owner !== undefined) overlaps.add(pairOf(owner, area.id));
      owners[pixel] = area.id;
    }
  }
  return { owners, overlaps: [...overlaps] };
}

/** For each pair of areas, how many pixels have the other area `gap` away in some direction. */
export function contacts({ owners }: DrawnMap, gap: number): Map<string, number> {
  const steps = [gap, gap * SHEET_WIDTH, gap * (SHEET_WIDTH + 1), gap * (SHEET_WIDTH - 1)];
  const counts = new Map<string, number>();
  owners.forEach((owner, pixel) => {
    if (owner === undefined) return;
    for (const other of new Set(steps.map((step) => owners[pixel + step]))) {
      if (other === undefined || other === owner) continue;
      const pair = pairOf(owner, other);
      counts.set(pair, (counts.get(pair) ?? 0) + 1);
    }
  });
  return counts;
}

/** Paints each sea link alone: the areas that its line runs over, and the pixels left in open sea. */
export function drawLinks(map: MapFile, { owners }: DrawnMap): { joins: string; sea: number[] }[] {
  const height = trayTop(map);
  return map.links.map((link) => {
    const ctx = blankContext(SHEET_WIDTH, height);
    drawLink(ctx, link);
    const { data } = ctx.getImageData(0, 0, SHEET_WIDTH, height);
    const areas = new Set<string>();
    const sea: number[] = [];
    owners.forEach((owner, pixel) => {
      if (data[4 * pixel + 3] < 192) return;
      if (owner === undefined) sea.push(pixel);
      else areas.add(owner);
    });
    return { joins: [...areas].sort().join('-'), sea };
  });
}

import { HUES, PALETTE } from '../palette.js';
import { blend, distance, MOST_COLORS } from './colors.js';
import { COLOR_BITS, isFlat, runEnd } from './pixels.js';

const HOUSE_COLORS = [PALETTE, ...Object.values(HUES)].flatMap(Object.values).map(parseColor);
// What marks will blur into at their edges, though the backdrop may have none of it.
const HOUSE_EDGES = [PALETTE.ink, PALETTE.white, PALETTE.alarm]
  .map(parseColor)
  .flatMap((pen) =>
    HOUSE_COLORS.flatMap((color) => [0.25, 0.5, 0.75].map((share) => blend(pen, color, share))),
  );
const HOUSE_EDGE_WEIGHT = 8;
// Dice and balls stand in every picture, and a cell is kept only if the backdrop has all its colors.
const PIECE_EDGES = [
  ...Object.values(HUES).flatMap(({ strong }) => ramp(strong, PALETTE.paper)),
  ...ramp(PALETTE.gold, PALETTE.ink),
];

/** The colors that a palette starts with, and how many it may have. */
const PALETTES = {
  // The rest is left for what marks bring.
  backdrop: { first: [...HOUSE_COLORS, ...PIECE_EDGES], most: 220 },
  whole: { first: HOUSE_COLORS, most: MOST_COLORS },
};

export type Layer = keyof typeof PALETTES;

const ROW_STEP = 3;
const COARSE_BITS = 0xf8f8f8;
const COARSE_MIDDLE = 0x040404;

/** Our own colors, then whichever color of the strips is worst served, while there is room. */
export function chooseColors(strips: readonly Int32Array[], width: number, layer: Layer): number[] {
  const { first, most } = PALETTES[layer];
  const weights = weighColors(strips, width);
  const candidates = Int32Array.from(weights.keys());
  const weight = Float64Array.from(weights.values());
  const gaps = new Int32Array(candidates.length).fill(2 ** 30);
  const chosen: number[] = [];
  let neediest: number | undefined;
  while (chosen.length < most) {
    const color = first[chosen.length] ?? neediest;
    if (color === undefined) break;
    chosen.push(color);
    neediest = undefined;
    for (let index = 0, worst = 0; index < candidates.length; index++) {
      const gap = Math.min(gaps[index] as number, distance(color, candidates[index] as number));
      gaps[index] = gap;
      const need = gap * (weight[index] as number);
      if (need > worst) {
        worst = need;
        neediest = candidates[index];
      }
    }
  }
  return chosen;
}

// Edges count for little, so that patches of color come out exact.
function weighColors(strips: readonly Int32Array[], width: number): Map<number, number> {
  const flat = new Map<number, number>();
  const edges = new Map<number, number>();
  for (const pixels of strips) {
    for (let row = 0; row < pixels.length; row += ROW_STEP * width) {
      for (let start = row, end = row; start < row + width; start = end) {
        end = runEnd(pixels, start, row + width);
        const color = (pixels[start] as number) & COLOR_BITS;
        if (isFlat(pixels, width, start, end)) add(flat, color, end - start);
        else add(edges, (color & COARSE_BITS) | COARSE_MIDDLE, end - start);
      }
    }
  }
  const weights = new Map(HOUSE_EDGES.map((color) => [color, HOUSE_EDGE_WEIGHT]));
  for (const [color, count] of edges) add(weights, color, Math.sqrt(count));
  for (const [color, count] of flat) add(weights, color, 8 * count);
  return weights;
}

function ramp(from: string, to: string): number[] {
  return [1, 2, 3, 4, 5].map((sixths) => blend(parseColor(from), parseColor(to), sixths / 6));
}

function add(counts: Map<number, number>, color: number, count: number): void {
  counts.set(color, (counts.get(color) ?? 0) + count);
}

function parseColor(hex: string): number {
  return Buffer.from(hex.slice(1), 'hex').readUIntLE(0, 3);
}

/** The coverage of a pixel that a mark covers wholly. More shades at edges make a larger file. */
export const FULL = 10;
export const COVERAGE_BITS = 4;
/** Where a stencil's edges begin. */
export const FIRST_EDGE = 2;

const LONGEST_EDGE_STEP = 2 ** (16 - COVERAGE_BITS) - 1;
const LONGEST_RUN_STEP = 2 ** 16 - 1;

/**
 * What a mark covers of its bounds: first the pixels of its edges, and then the runs that it covers
 * wholly. The first two numbers say where the runs begin. An edge is a step and a coverage in one
 * number, and a run is a step and then a length. Each step goes through a bitmap's rows from the one
 * before, and one that is too long is split with entries that cover nothing. Apart, the two kinds are
 * painted with fewer branches.
 */
export type Stencil = Uint16Array;

export function firstRunOf(stencil: Stencil): number {
  return ((stencil[0] as number) << 16) | (stencil[1] as number);
}

const COVERAGES = Uint8Array.from({ length: 256 }, (_, alpha) => Math.round((alpha * FULL) / 255));

/** The alphas of a mark painted alone. */
export interface Alphas {
  readonly alphas: Uint8Array;
  readonly width: number;
  /** How far apart their rows lie, a multiple of four. */
  readonly stride: number;
}

/** For bitmaps whose rows are `pitch` apart. */
export function makeStencil({ alphas, width, stride }: Alphas, pitch: number): Stencil {
  const fours = new Int32Array(alphas.buffer, alphas.byteOffset, alphas.length / 4);
  const edges: number[] = [];
  const runs: number[] = [];
  let [lastEdge, lastRun] = [0, 0];
  for (let row = 0, shift = 0; row < alphas.length; row += stride, shift += pitch - stride) {
    const end = row + width;
    for (let at = runEnd(alphas, fours, row, end, 0); at < end; ) {
      const coverage = COVERAGES[alphas[at] as number] as number;
      const next = coverage === FULL ? runEnd(alphas, fours, at, end, FULL) : at + 1;
      const pixel = at + shift;
      if (coverage === FULL) {
        for (; pixel - lastRun > LONGEST_RUN_STEP; lastRun += LONGEST_RUN_STEP)
          runs.push(LONGEST_RUN_STEP, 0);
        runs.push(pixel - lastRun, next - at);
        lastRun = pixel;
      } else {
        for (; pixel - lastEdge > LONGEST_EDGE_STEP; lastEdge += LONGEST_EDGE_STEP)
          edges.push(LONGEST_EDGE_STEP << COVERAGE_BITS);
        edges.push(((pixel - lastEdge) << COVERAGE_BITS) | coverage);
        lastEdge = pixel;
      }
      at = runEnd(alphas, fours, next, end, 0);
    }
  }
  const firstRun = FIRST_EDGE + edges.length;
  const stencil = new Uint16Array(firstRun + runs.length);
  stencil.set([firstRun >> 16, firstRun]);
  stencil.set(edges, FIRST_EDGE);
  stencil.set(runs, firstRun);
  return stencil;
}

/** Where a run of empty or of full pixels ends. Most are long, so it goes four at a time. */
function runEnd(
  alphas: Uint8Array,
  fours: Int32Array,
  start: number,
  end: number,
  coverage: number,
): number {
  const four = coverage === 0 ? 0 : -1;
  let at = start;
  while (at < end && COVERAGES[alphas[at] as number] === coverage) {
    if ((++at & 3) === 0) while (at < end && fours[at >> 2] === four) at += 4;
  }
  return Math.min(at, end);
}

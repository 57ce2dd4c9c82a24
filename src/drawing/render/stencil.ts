/** The coverage of a pixel that a mark covers wholly. */
export const FULL = 16;
export const COVERAGE_BITS = 4;

const LONGEST_EDGE_STEP = 0xffff >> COVERAGE_BITS;
const LONGEST_SPAN_STEP = 0xffff;

/**
 * What a mark covers, as steps through a page from the corner of its bounds. `numbers` begins with
 * the pixels that it covers in part, each a step and a coverage in one number. From `firstSpan` on
 * come the runs that it covers wholly, each a step and then a length.
 */
export interface Stencil {
  readonly numbers: Uint16Array;
  readonly firstSpan: number;
}

/** From the alpha of a mark painted alone, for a page whose rows are `stride` apart. */
export function cutStencil(strips: Iterable<Int32Array>, width: number, stride: number): Stencil {
  const cutter = new Cutter();
  let place = 0;
  for (const pixels of strips) {
    for (let row = 0; row < pixels.length; row += width, place += stride) {
      cutter.addRow(pixels, row, row + width, place - row);
    }
  }
  const { edges, spans } = cutter;
  const numbers = new Uint16Array(edges.length + spans.length);
  numbers.set(edges);
  numbers.set(spans, edges.length);
  return { numbers, firstSpan: edges.length };
}

class Cutter {
  readonly edges: number[] = [];
  readonly spans: number[] = [];
  private lastEdge = 0;
  private lastSpan = 0;

  addRow(pixels: Int32Array, from: number, to: number, shift: number): void {
    for (let at = from; at < to; at++) {
      if (pixels[at] === 0) continue;
      const coverage = coverageOf(pixels[at] as number);
      if (coverage === FULL) {
        const start = at;
        while (at + 1 < to && coverageOf(pixels[at + 1] as number) === FULL) at++;
        this.addSpan(start + shift, at + 1 - start);
      } else if (coverage > 0) {
        this.addEdge(at + shift, coverage);
      }
    }
  }

  // A step too long for its bits is taken in several, which cover nothing.
  private addEdge(place: number, coverage: number): void {
    let step = place - this.lastEdge;
    for (; step > LONGEST_EDGE_STEP; step -= LONGEST_EDGE_STEP) {
      this.edges.push(LONGEST_EDGE_STEP << COVERAGE_BITS);
    }
    this.edges.push((step << COVERAGE_BITS) | coverage);
    this.lastEdge = place;
  }

  private addSpan(place: number, length: number): void {
    let step = place - this.lastSpan;
    for (; step > LONGEST_SPAN_STEP; step -= LONGEST_SPAN_STEP)
      this.spans.push(LONGEST_SPAN_STEP, 0);
    this.spans.push(step, length);
    this.lastSpan = place;
  }
}

function coverageOf(pixel: number): number {
  return ((pixel >>> 24) + 8) >> 4;
}

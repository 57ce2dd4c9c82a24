import type { Backdrop } from './backdrops.js';
import { deflateRows } from './deflate-rows.js';
import type { Rect, Size } from './geometry.js';
import { FLAT, type Ink, Inks } from './inks.js';
import { PAGE_MEMORY, startOfRow, strideOf } from './page-memory.js';
import { BAND_HEIGHT } from './plate.js';
import { type Band, pngFile } from './png-file.js';
import { COVERAGE_BITS, FULL, type Stencil } from './stencil.js';

const PIXELS = new Uint8Array(PAGE_MEMORY);
const VIEW = new DataView(PAGE_MEMORY);
// From this length on, a call to `fill` is quicker than a loop.
const LONG_SPAN = 96;

/**
 * One picture, as a palette index for each pixel. Only the bands that marks reach are ever filled
 * in; the others go into the file as the backdrop has them.
 */
export class Page {
  readonly stride: number;
  private readonly inks: Inks;
  private readonly marked: boolean[];

  constructor(
    private readonly size: Size,
    private readonly backdrop: Backdrop,
  ) {
    this.stride = strideOf(size.width);
    this.inks = new Inks(backdrop.table);
    this.marked = backdrop.bands.map(() => false);
  }

  /** `pixel` is a color with its alpha. */
  print(stencil: Stencil, { left, top, height }: Rect, pixel: number): void {
    for (let band = Math.floor(top / BAND_HEIGHT); band * BAND_HEIGHT < top + height; band++) {
      if (!this.marked[band]) this.backdrop.lay(band);
      this.marked[band] = true;
    }
    const ink = this.inks.inkOf(pixel);
    const corner = (startOfRow(top, this.size.width) + left) | 0;
    this.printEdges(stencil, corner, ink);
    if (ink.opacity === 1) this.fillSpans(stencil, corner, this.inks.over(ink, FLAT, 0));
    else this.shadeSpans(stencil, corner, ink);
  }

  /** `undefined` if the marks brought more colors than the backdrop had left room for. */
  toPng(): Buffer | undefined {
    const { size, inks } = this;
    return inks.overflowed ? undefined : pngFile(size, inks.colors, this.bands());
  }

  private *bands(): Generator<Band> {
    const { backdrop, marked, size } = this;
    for (let first = 0, end = 1; first < marked.length; first = end++) {
      if (marked[first]) {
        while (marked[end]) end++;
        const top = first * BAND_HEIGHT;
        const count = Math.min(size.height, end * BAND_HEIGHT) - top;
        yield deflateRows(top, count, size.width, backdrop.code);
      } else {
        yield backdrop.bands[first] as Band;
      }
    }
  }

  private printEdges({ numbers, firstSpan }: Stencil, corner: number, ink: Ink): void {
    const { inks } = this;
    for (let index = 0, at = corner; index < firstSpan; index++) {
      const edge = numbers[index] as number;
      at += edge >> COVERAGE_BITS;
      PIXELS[at] = inks.over(ink, edge & (FULL - 1), PIXELS[at] as number);
    }
  }

  private fillSpans({ numbers, firstSpan }: Stencil, corner: number, color: number): void {
    const four = Math.imul(color, 0x01010101);
    for (let index = firstSpan, start = corner; index < numbers.length; index += 2) {
      start += numbers[index] as number;
      const end = start + (numbers[index + 1] as number);
      if (end - start < 4) {
        for (let at = start; at < end; at++) PIXELS[at] = color;
      } else if (end - start >= LONG_SPAN) {
        PIXELS.fill(color, start, end);
      } else {
        for (let at = start; at < end - 4; at += 4) VIEW.setInt32(at, four, true);
        VIEW.setInt32(end - 4, four, true);
      }
    }
  }

  private shadeSpans({ numbers, firstSpan }: Stencil, corner: number, ink: Ink): void {
    const { inks } = this;
    for (let index = firstSpan, start = corner; index < numbers.length; index += 2) {
      start += numbers[index] as number;
      const end = start + (numbers[index + 1] as number);
      for (let at = start, next = start; at < end; at = next) {
        const under = PIXELS[at] as number;
        while (next < end && PIXELS[next] === under) next++;
        PIXELS.fill(inks.over(ink, next - at < 3 ? FULL : FLAT, under), at, next);
      }
    }
  }
}

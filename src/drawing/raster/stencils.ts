import { LRUCache } from 'lru-cache';
import { cached, MEGABYTE } from '../../engine/cache.js';
import { sum } from '../../engine/lists.js';
import type { CanvasContext, Context, Library } from '../canvas.js';
import type { Rect, Size } from '../record/geometry.js';
import type { Hash } from '../record/hash.js';
import { boundsOf, hashOf, type Mark, paintMark } from '../record/mark.js';
import { MarkContext } from '../record/mark-context.js';
import { Measurer } from '../record/measurer.js';
import { makeStencil, type Stencil } from './stencil.js';

// About what V8 spends on a cached stencil besides its numbers.
const OVERHEAD_BYTES = 300;

/** A stencil in its place and color. */
export interface PlacedStencil {
  readonly stencil: Stencil;
  readonly left: number;
  readonly top: number;
  /** With its alpha. */
  readonly pixel: number;
}

/** Turns drawings into stencils. The canvas paints a shape only the first time that it is seen. */
export class Stencils {
  // Half of it goes to the players' names when a thousand games are on.
  private readonly byShape = new LRUCache<number, Stencil>({
    maxSize: 32 * MEGABYTE,
    sizeCalculation: sizeOf,
  });
  // Their stencils are counted as if no other cache held them.
  private readonly byPiece = new LRUCache<number, readonly PlacedStencil[]>({
    maxSize: 12 * MEGABYTE,
    sizeCalculation: (placed) => OVERHEAD_BYTES + sum(placed.map(({ stencil }) => sizeOf(stencil))),
  });
  private readonly measurer: Measurer;
  private scratch: (Size & { readonly ctx: CanvasContext }) | undefined;

  constructor(private readonly library: Library) {
    this.measurer = new Measurer(library);
  }

  /** In the order drawn. */
  of(picture: Size, draw: (ctx: Context) => void): PlacedStencil[] {
    const placed: PlacedStencil[] = [];
    const mark = (mark: Mark): void => {
      const bounds = boundsOf(mark, picture);
      if (!(bounds.width > 0 && bounds.height > 0)) return;
      const stencil = cached(this.byShape, hashOf(mark, bounds, picture), () =>
        this.paint(mark, bounds, picture),
      );
      placed.push({ stencil, left: bounds.left, top: bounds.top, pixel: mark.pixel });
    };
    const piece = (hash: Hash, drawPiece: () => void): void => {
      const first = placed.length;
      const key = hash.add(picture.width).add(picture.height).value;
      const own = cached(this.byPiece, key, () => {
        drawPiece();
        return placed.splice(first);
      });
      placed.push(...own);
    };
    draw(new MarkContext(this.measurer, { mark, piece }));
    return placed;
  }

  private paint(mark: Mark, { left, top, width, height }: Rect, picture: Size): Stencil {
    const stride = 4 * Math.ceil(width / 4);
    const ctx = this.scratchFor(stride, height);
    ctx.clearRect(0, 0, stride, height);
    ctx.save();
    try {
      // Skia smooths a curve by where it is cut off, which must be where the picture ends.
      ctx.beginPath();
      ctx.rect(0, 0, width, height);
      ctx.clip();
      paintMark(ctx, mark, left, top);
    } finally {
      ctx.restore();
    }
    const alphas = this.library.readAlphas(ctx, stride, height);
    return makeStencil({ alphas, width, stride }, picture.width + 1);
  }

  private scratchFor(width: number, height: number): CanvasContext {
    const { scratch } = this;
    if (scratch && scratch.width >= width && scratch.height >= height) return scratch.ctx;
    const size = {
      width: Math.max(width, scratch?.width ?? 0),
      height: Math.max(height, scratch?.height ?? 0),
    };
    this.scratch = { ...size, ctx: this.library.createMask(size.width, size.height) };
    return this.scratch.ctx;
  }
}

function sizeOf({ byteLength }: Stencil): number {
  return OVERHEAD_BYTES + byteLength;
}

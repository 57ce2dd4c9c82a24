import { LRUCache } from 'lru-cache';
import { cached } from '../engine/cache.js';
import { LIBRARY, type Library } from './canvas.js';
import { encodePng } from './png/encode.js';
import { type Bitmap, paintStencils } from './raster/bitmap.js';
import { ColorTable } from './raster/colors.js';
import { WIDEST } from './raster/stencil.js';
import { type PlacedStencil, Stencils } from './raster/stencils.js';
import { asSent, drawScene, type Scene } from './scene.js';

/** Turns scenes into PNGs, redoing as little as it can. docs/reference/performance.md has the method. */
export class Renderer {
  private readonly stencils: Stencils;
  // Holes come round in turn, so with a few more than fit, every course is recorded anew.
  private readonly backdrops = new LRUCache<string, readonly PlacedStencil[]>({ max: 400 });
  /** The backdrops last used. One that comes again this soon is worth the room for its pixels. */
  private readonly recent = new LRUCache<string, { painted?: Bitmap }>({ max: 8 });
  private readonly spareRows: ArrayBufferLike[] = [];

  constructor(private readonly library: Library) {
    this.stencils = new Stencils(library);
  }

  /** The scene is drawn before this returns, and compressed on another thread. */
  async render(scene: Scene): Promise<Buffer> {
    if (scene.width > WIDEST) return renderPlainly(this.library, scene);
    const bitmap = this.backdropOf(scene);
    try {
      paintStencils(
        bitmap,
        this.stencils.of(scene, (ctx) => scene.draw(ctx)),
      );
      return bitmap.table.overflowed ? renderPlainly(this.library, scene) : await encodePng(bitmap);
    } finally {
      this.spareRows.push(bitmap.rows.buffer);
    }
  }

  /** A copy, to be painted on. */
  private backdropOf(scene: Scene): Bitmap {
    const { width, height, backdrop } = scene;
    const key = `${width}x${height} ${backdrop.key}`;
    const rows = this.takeRows((width + 1) * height);
    const recent = this.recent.get(key);
    if (recent?.painted) {
      rows.set(recent.painted.rows);
      return { width, height, rows, table: recent.painted.table.copy() };
    }
    const bitmap = { width, height, rows: rows.fill(0), table: new ColorTable() };
    const record = (): PlacedStencil[] => this.stencils.of(scene, (ctx) => backdrop.draw(ctx));
    paintStencils(bitmap, cached(this.backdrops, key, record));
    this.recent.set(key, {
      painted: recent && { ...bitmap, rows: rows.slice(), table: bitmap.table.copy() },
    });
    return bitmap;
  }

  private takeRows(length: number): Uint8Array {
    const spare = this.spareRows.pop();
    return spare && spare.byteLength >= length
      ? new Uint8Array(spare, 0, length)
      : new Uint8Array(length);
  }
}

/** In full color, with nothing cached. */
export function renderPlainly(library: Library, scene: Scene): Buffer {
  const canvas = library.createCanvas(scene.width, scene.height);
  drawScene(canvas.getContext('2d'), scene);
  return canvas.toBuffer('image/png');
}

const renderer = new Renderer(LIBRARY);

/** The same scene always gives the same bytes, whatever was drawn before. */
export function renderPng(scene: Scene): Promise<Buffer> {
  return renderer.render(asSent(scene));
}

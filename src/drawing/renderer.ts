import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import { LIBRARY, type Library } from './canvas.js';
import { encodePng } from './png/encode.js';
import { type Bitmap, paintStencils } from './raster/bitmap.js';
import { ColorTable } from './raster/colors.js';
import { type PlacedStencil, Stencils } from './raster/stencils.js';
import { asSent, drawScene, type Scene } from './scene.js';

/** A painted backdrop in a fifteenth of the room. It unpacks in a quarter of the time that painting takes. */
interface Packed {
  readonly rows: Buffer;
  readonly table: ColorTable;
}

/** Turns scenes into PNGs, redoing as little as it can. docs/reference/performance.md has the method. */
export class Renderer {
  private readonly stencils: Stencils;
  // Holes come round in turn, so with a few more than fit, every course is recorded anew.
  private readonly backdrops = new LRUCache<string, PlacedStencil[] | Packed>({ max: 400 });
  /** The backdrops last used. One that comes again this soon is worth the room for its pixels. */
  private readonly recent = new LRUCache<string, { painted?: Bitmap }>({ max: 8 });
  private readonly spareRows: ArrayBufferLike[] = [];

  constructor(private readonly library: Library) {
    this.stencils = new Stencils(library);
  }

  /** The scene is drawn before this returns, and compressed on another thread. */
  async render(scene: Scene): Promise<Buffer> {
    const bitmap = this.paint(scene);
    try {
      return bitmap.table.overflowed
        ? renderPlainly(this.library, scene)
        : await encodePng(bitmap, scene.mostBytes);
    } finally {
      this.spareRows.push(bitmap.rows.buffer);
    }
  }

  /** The bitmap is good only until `use` returns. */
  withBitmap(scene: Scene, use: (bitmap: Bitmap) => void): void {
    const bitmap = this.paint(scene);
    use(bitmap);
    this.spareRows.push(bitmap.rows.buffer);
  }

  private paint(scene: Scene): Bitmap {
    const bitmap = this.backdropOf(scene);
    paintStencils(
      bitmap,
      this.stencils.of(scene, (ctx) => scene.draw(ctx)),
    );
    return bitmap;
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
    const known = this.backdrops.get(key);
    const bitmap = { width, height, rows, table: new ColorTable() };
    if (known === undefined || Array.isArray(known)) {
      const stencils = known ?? this.stencils.of(scene, (ctx) => backdrop.draw(ctx));
      rows.fill(0);
      paintStencils(bitmap, stencils);
      // Packing waits until it has come back after others, since many never do.
      this.backdrops.set(key, known && !recent ? pack(bitmap) : stencils);
    } else {
      rows.set(inflateRawSync(known.rows, { chunkSize: rows.length + 64 }));
      bitmap.table = known.table.copy();
    }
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

function pack({ rows, table }: Bitmap): Packed {
  // Copied, since zlib's buffer is larger than what it holds.
  return { rows: Buffer.from(deflateRawSync(rows, { level: 2 })), table: table.copy() };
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

export function withBitmap(scene: Scene, use: (bitmap: Bitmap) => void): void {
  renderer.withBitmap(asSent(scene), use);
}

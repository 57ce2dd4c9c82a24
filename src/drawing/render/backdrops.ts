import { itemAt, sum } from '../../game/lists.js';
import type { Scene } from '../scene.js';
import { Cache, MEGABYTE } from './cache.js';
import type { Easel } from './easel.js';
import { PAGE_MEMORY, strideOf } from './page-memory.js';
import { makePlate, type Plate } from './plate.js';
import { unpackBand } from './png-file.js';

const PIXELS = new Uint8Array(PAGE_MEMORY);

// The rest of the palette is left for what marks bring.
const BACKDROP_COLORS = 192;
// About what V8 spends besides the deflated bytes.
const OVERHEAD = { plate: 8000, band: 300 };
// A backdrop that comes again within so many pictures is worth keeping inflated.
const SOON = 16;

/** What a picture starts from. */
export interface Backdrop extends Plate {
  /** Writes the pixels of a band to the page, from this byte on. */
  lay(band: number, start: number): void;
}

interface Kept {
  readonly id: number;
  readonly plate: Plate | null;
  lastPicture: number;
}

/** Draws each backdrop once. Hundreds are kept deflated, and the busiest few as pixels too. */
export class Backdrops {
  private readonly kept = new Cache<Kept>(24 * MEGABYTE, ({ plate }) => sizeOf(plate));
  private readonly inflated = new Cache<Uint8Array>(6 * MEGABYTE, (pixels) => pixels.length);
  private pictures = 0;

  constructor(private readonly easel: Easel) {}

  /** `null` if it has too many colors for a palette. */
  of(scene: Scene): Backdrop | null {
    const { width, height, backdrop } = scene;
    const id = ++this.pictures;
    const kept = this.kept.obtain(`${width}x${height} ${backdrop.key}`, () => ({
      id,
      plate: this.draw(scene),
      lastPicture: -Infinity,
    }));
    const busy = this.pictures - kept.lastPicture <= SOON;
    kept.lastPicture = this.pictures;
    const { plate } = kept;
    if (plate === null) return null;
    return {
      ...plate,
      lay: (band, start) => {
        const key = `${kept.id} ${band}`;
        const pixels = this.inflated.get(key);
        if (pixels !== undefined) {
          PIXELS.set(pixels, start);
          return;
        }
        const end = spread(unpackBand(itemAt(plate.bands, band)), width, start);
        if (busy) this.inflated.set(key, PIXELS.slice(start, end));
      },
    };
  }

  private draw(scene: Scene): Plate | null {
    return this.easel.withFresh(scene, (canvas) => {
      const ctx = canvas.getContext('2d');
      scene.backdrop.draw(ctx);
      return makePlate(ctx, scene, BACKDROP_COLORS);
    });
  }
}

/** Copies a PNG's rows to the page and moves them apart, without their filter bytes. Says where they end. */
function spread(rows: Uint8Array, width: number, start: number): number {
  const count = rows.length / (width + 1);
  PIXELS.set(rows, start);
  for (let row = count - 1; row >= 0; row--) {
    const from = start + row * (width + 1) + 1;
    PIXELS.copyWithin(start + row * strideOf(width), from, from + width);
  }
  return start + count * strideOf(width);
}

function sizeOf(plate: Plate | null): number {
  return OVERHEAD.plate + sum(plate?.bands.map(({ chunk }) => chunk.length + OVERHEAD.band) ?? []);
}

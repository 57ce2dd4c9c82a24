import { itemAt, sum } from '../../game/lists.js';
import type { Scene } from '../scene.js';
import { Cache, MEGABYTE } from './cache.js';
import type { Easel } from './easel.js';
import { inflateRows } from './inflate-rows.js';
import { PAGE_MEMORY, startOfRow } from './page-memory.js';
import { BAND_HEIGHT, makePlate, type Plate } from './plate.js';

const PIXELS = new Uint8Array(PAGE_MEMORY);

// The rest of the palette is left for what marks bring.
const BACKDROP_COLORS = 192;
// About what V8 spends besides the deflated bytes.
const OVERHEAD = { plate: 8000, band: 300 };
// A backdrop that comes again within so many pictures is worth keeping inflated.
const SOON = 16;

/** What a picture starts from. */
export interface Backdrop extends Plate {
  /** Writes the pixels of a band to the page. */
  lay(band: number): void;
}

interface Kept {
  readonly id: number;
  readonly plate: Plate | null;
  lastPicture: number;
}

/** Draws each backdrop once. Hundreds are kept deflated, and the busiest few as pixels too. */
export class Backdrops {
  // Holes come round in turn, so with a few more than fit, every course is drawn anew.
  private readonly kept = new Cache<Kept>(38 * MEGABYTE, ({ plate }) => sizeOf(plate));
  private readonly inflated = new Cache<Uint8Array>(4 * MEGABYTE, (pixels) => pixels.length);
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
      lay: (band) => {
        const top = band * BAND_HEIGHT;
        const start = startOfRow(top, width);
        const key = `${kept.id} ${band}`;
        const pixels = this.inflated.get(key);
        if (pixels !== undefined) {
          PIXELS.set(pixels, start);
          return;
        }
        inflateRows(itemAt(plate.bands, band), top, width, plate.code);
        const end = startOfRow(Math.min(height, top + BAND_HEIGHT), width);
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

function sizeOf(plate: Plate | null): number {
  return (
    OVERHEAD.plate + sum(plate?.bands.map(({ deflated }) => deflated.length + OVERHEAD.band) ?? [])
  );
}

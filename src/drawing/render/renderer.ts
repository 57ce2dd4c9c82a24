import { itemAt, sum } from '../../game/lists.js';
import type { Library } from '../canvas.js';
import { drawScene, type Scene } from '../scene.js';
import { Cache, MEGABYTE } from './cache.js';
import { MOST_COLORS } from './colors.js';
import { Easel } from './easel.js';
import { boundsOf, hashOf } from './mark.js';
import { MarkContext } from './mark-context.js';
import { Page } from './page.js';
import { fitsPage } from './page-memory.js';
import { makePlate, type Plate } from './plate.js';
import { pngFile, unpackBand } from './png-file.js';
import { cutStencil, type Stencil } from './stencil.js';

// The rest of the palette is left for what marks bring.
const BACKDROP_COLORS = 192;
const BAND_OVERHEAD = 400;
// A backdrop that comes again within so many pictures is worth keeping inflated.
const SOON = 24;

interface Backdrop {
  readonly id: number;
  /** `null` if it has too many colors. */
  readonly plate: Plate | null;
  lastPicture: number;
}

/** Turns scenes into PNGs, redoing as little as it can. docs/performance.md has the method. */
export class Renderer {
  private readonly easel: Easel;
  private readonly backdrops = new Cache<Backdrop>(28 * MEGABYTE, ({ plate }) =>
    sum(plate?.bands.map(({ chunk }) => chunk.length + BAND_OVERHEAD) ?? []),
  );
  private readonly bareRows = new Cache<Uint8Array>(8 * MEGABYTE, (rows) => rows.length);
  private readonly stencils = new Cache<Stencil>(
    28 * MEGABYTE,
    ({ numbers }) => numbers.byteLength,
  );
  private pictures = 0;

  constructor(library: Library) {
    this.easel = new Easel(library);
  }

  render(scene: Scene): Buffer {
    this.pictures++;
    const page = this.pageFor(scene);
    if (page !== undefined) this.printMarks(scene, page);
    return page?.toPng() ?? this.renderWhole(scene);
  }

  private pageFor(scene: Scene): Page | undefined {
    if (!fitsPage(scene)) return undefined;
    const backdrop = this.backdropOf(scene);
    const { id, plate } = backdrop;
    const busy = this.pictures - backdrop.lastPicture <= SOON;
    backdrop.lastPicture = this.pictures;
    if (plate === null) return undefined;
    return new Page(scene, plate, (band) => {
      const key = `${id} ${band}`;
      const inflate = () => unpackBand(itemAt(plate.bands, band));
      return busy ? this.bareRows.obtain(key, inflate) : (this.bareRows.get(key) ?? inflate());
    });
  }

  private backdropOf(scene: Scene): Backdrop {
    const { width, height, backdrop } = scene;
    return this.backdrops.obtain(`${width}x${height} ${backdrop.key}`, () =>
      this.easel.withFresh(scene, (canvas) => {
        const ctx = canvas.getContext('2d');
        backdrop.draw(ctx);
        const plate = makePlate(ctx, scene, BACKDROP_COLORS);
        return { id: this.pictures, plate, lastPicture: -Infinity };
      }),
    );
  }

  private printMarks(scene: Scene, page: Page): void {
    const { easel, stencils } = this;
    const ctx = new MarkContext(easel, (mark) => {
      const bounds = boundsOf(mark, scene);
      if (!(bounds.width > 0 && bounds.height > 0)) return;
      const stencil = stencils.obtain(hashOf(mark, bounds, scene.width), () =>
        cutStencil(easel.strips(mark, bounds), bounds.width, page.stride),
      );
      page.print(stencil, bounds, mark.pixel);
    });
    scene.draw(ctx);
  }

  /** For a scene of many colors: with a palette of its own, or failing that in full color. */
  private renderWhole(scene: Scene): Buffer {
    return this.easel.withFresh(scene, (canvas) => {
      const ctx = canvas.getContext('2d');
      drawScene(ctx, scene);
      const plate = makePlate(ctx, scene, MOST_COLORS);
      return plate
        ? pngFile(scene, [...plate.table.colors], plate.bands)
        : canvas.toBuffer('image/png');
    });
  }
}

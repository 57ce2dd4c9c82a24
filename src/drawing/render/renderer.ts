import type { Library } from '../canvas.js';
import { drawScene, type Scene } from '../scene.js';
import { Cache, MEGABYTE } from './cache.js';
import { Easel } from './easel.js';
import { type Grid, gridFor } from './grid.js';
import { printPage } from './page.js';
import { makePlate, type Plate } from './plate.js';
import { Typesetter } from './typesetter.js';

// About what a plate takes besides its cells.
const PLATE_OVERHEAD = 11_000;

/** Turns scenes into PNGs, redoing as little as it can. docs/performance.md has the method. */
export class Renderer {
  private readonly easel: Easel;
  private readonly typesetter: Typesetter;
  // Holes come round in turn, so with a few more than fit, every course is drawn anew.
  private readonly backdrops = new Cache<{ readonly plate: Plate | null }>(
    32 * MEGABYTE,
    ({ plate }) => PLATE_OVERHEAD + (plate?.packed.length ?? 0),
  );

  constructor(library: Library) {
    this.easel = new Easel(library);
    this.typesetter = new Typesetter(this.easel);
  }

  render(scene: Scene): Buffer {
    const grid = gridFor(scene);
    const backdrop = grid && this.backdropOf(scene, grid);
    const png = backdrop && printPage(backdrop, this.typesetter.imprintsOf(scene, backdrop.grid));
    return png ?? this.renderWhole(scene, grid);
  }

  /** `null` if it has too many colors for a palette. */
  private backdropOf({ backdrop }: Scene, grid: Grid): Plate | null {
    return this.backdrops.obtain(`${grid.width}x${grid.height} ${backdrop.key}`, () =>
      this.easel.withFresh(grid, (canvas) => {
        const ctx = canvas.getContext('2d');
        backdrop.draw(ctx);
        return { plate: makePlate(ctx, grid, 'backdrop') };
      }),
    ).plate;
  }

  /** For a scene of many colors, or a huge one: with a palette of its own, or failing that in full color. */
  private renderWhole(scene: Scene, grid: Grid | undefined): Buffer {
    return this.easel.withFresh(scene, (canvas) => {
      const ctx = canvas.getContext('2d');
      drawScene(ctx, scene);
      const plate = grid && makePlate(ctx, grid, 'whole');
      return (plate && printPage(plate, [])) ?? canvas.toBuffer('image/png');
    });
  }
}

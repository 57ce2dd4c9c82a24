import type { Library } from '../canvas.js';
import { drawScene, type Scene } from '../scene.js';
import { Backdrops } from './backdrops.js';
import { Cache, MEGABYTE } from './cache.js';
import { MOST_COLORS } from './colors.js';
import { Easel } from './easel.js';
import { boundsOf, hashOf } from './mark.js';
import { MarkContext } from './mark-context.js';
import { Page } from './page.js';
import { fitsPage } from './page-memory.js';
import { makePlate } from './plate.js';
import { pngFile } from './png-file.js';
import { cutStencil, type Stencil } from './stencil.js';

/** Turns scenes into PNGs, redoing as little as it can. docs/performance.md has the method. */
export class Renderer {
  private readonly easel: Easel;
  private readonly backdrops: Backdrops;
  private readonly stencils = new Cache<Stencil>(
    22 * MEGABYTE,
    ({ numbers }) => numbers.byteLength,
  );

  constructor(library: Library) {
    this.easel = new Easel(library);
    this.backdrops = new Backdrops(this.easel);
  }

  render(scene: Scene): Buffer {
    return this.print(scene) ?? this.renderWhole(scene);
  }

  private print(scene: Scene): Buffer | undefined {
    const { easel, stencils } = this;
    const backdrop = fitsPage(scene) ? this.backdrops.of(scene) : null;
    if (backdrop === null) return undefined;
    const page = new Page(scene, backdrop);
    const ctx = new MarkContext(easel, (mark) => {
      const bounds = boundsOf(mark, scene);
      if (!(bounds.width > 0 && bounds.height > 0)) return;
      const stencil = stencils.obtain(hashOf(mark, bounds, scene.width), () =>
        cutStencil(easel.strips(mark, bounds), bounds.width, page.stride),
      );
      page.print(stencil, bounds, mark.pixel);
    });
    scene.draw(ctx);
    return page.toPng();
  }

  /** For a scene of many colors, or a huge one: with a palette of its own, or failing that in full color. */
  private renderWhole(scene: Scene): Buffer {
    return this.easel.withFresh(scene, (canvas) => {
      const ctx = canvas.getContext('2d');
      drawScene(ctx, scene);
      const plate = fitsPage(scene) ? makePlate(ctx, scene, MOST_COLORS) : null;
      return plate
        ? pngFile(scene, [...plate.table.colors], plate.bands)
        : canvas.toBuffer('image/png');
    });
  }
}

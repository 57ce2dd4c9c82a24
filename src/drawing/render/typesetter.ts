import { sum } from '../../engine/lists.js';
import type { Scene } from '../scene.js';
import { Cache, MEGABYTE } from './cache.js';
import type { Easel } from './easel.js';
import type { Grid } from './grid.js';
import { type Imprint, imprintOf } from './imprint.js';
import { boundsOf, hashOf, type Mark } from './mark.js';
import { MarkContext } from './mark-context.js';
import { cutStencil, type Stencil } from './stencil.js';

// About what an imprint takes besides its stencil.
const IMPRINT_OVERHEAD = 250;

/** Turns what a scene draws over its backdrop into imprints. */
export class Typesetter {
  private readonly stencils = new Cache<Stencil>(22 * MEGABYTE, ({ byteLength }) => byteLength);
  // Their stencils are counted as if no other cache held them.
  private readonly pieces = new Cache<readonly Imprint[]>(12 * MEGABYTE, (imprints) =>
    sum(imprints.map(({ stencil }) => IMPRINT_OVERHEAD + stencil.byteLength)),
  );

  constructor(private readonly easel: Easel) {}

  imprintsOf(scene: Scene, grid: Grid): Imprint[] {
    const imprints: Imprint[] = [];
    const ctx = new MarkContext(this.easel, {
      mark: (mark) => {
        const imprint = this.imprintOf(mark, grid);
        if (imprint) imprints.push(imprint);
      },
      piece: (hash, draw) => {
        const key = hash.add(grid.width).add(grid.height).value;
        const known = this.pieces.get(key);
        if (known) {
          imprints.push(...known);
          return;
        }
        const first = imprints.length;
        draw();
        this.pieces.set(key, imprints.slice(first));
      },
    });
    scene.draw(ctx);
    return imprints;
  }

  /** Absent for a mark that is off the picture. */
  private imprintOf(mark: Mark, grid: Grid): Imprint | undefined {
    const bounds = boundsOf(mark, grid);
    if (!(bounds.width > 0 && bounds.height > 0)) return undefined;
    const shape = hashOf(mark, bounds);
    const stencil = this.stencils.obtain(shape, () =>
      cutStencil(this.easel.strips(mark, bounds), bounds.width, bounds.height),
    );
    return imprintOf(grid, stencil, shape, bounds, mark.pixel);
  }
}

import { sum } from '../../game/lists.js';
import type { Library } from '../canvas.js';
import { drawScene, type Scene } from '../scene.js';
import { Cache, MEGABYTE } from './cache.js';
import { MOST_COLORS } from './colors.js';
import { Easel } from './easel.js';
import { Box } from './geometry.js';
import { type Mark, Overprinter } from './overprint.js';
import { makePlate, type Plate } from './plate.js';
import { pngFile } from './png-file.js';
import { Recorder } from './recorder.js';

// The rest of the palette is left for what marks bring.
const BACKDROP_COLORS = 192;
const BAND_OVERHEAD = 300;

/** Turns scenes into PNGs, redoing as little as it can. docs/performance.md has the method. */
export class Renderer {
  private readonly easel: Easel;
  private readonly overprinter = new Overprinter();
  private readonly backdrops = new Cache<{ id: number; plate: Plate | null }>(
    32 * MEGABYTE,
    ({ plate }) => sum(plate?.bands.map(({ chunk }) => chunk.length + BAND_OVERHEAD) ?? []),
  );
  private readonly markIds = new Cache<number>(4 * MEGABYTE);
  private lastId = 0;

  constructor(library: Library) {
    this.easel = new Easel(library);
  }

  render(scene: Scene): Buffer {
    return this.overprint(scene) ?? this.renderWhole(scene);
  }

  private overprint(scene: Scene): Buffer | undefined {
    const { width, height, backdrop } = scene;
    const { id, plate } = this.backdrops.obtain(`${width}x${height} ${backdrop.key}`, () =>
      this.easel.withFresh(scene, (canvas) => {
        const ctx = canvas.getContext('2d');
        backdrop.draw(ctx);
        return { id: ++this.lastId, plate: makePlate(ctx, scene, BACKDROP_COLORS) };
      }),
    );
    if (plate === null) return undefined;
    const job = { width, height, plate, plateId: id, marks: this.marksOf(scene) };
    return this.overprinter.print(this.easel.shared(scene), job);
  }

  private marksOf(scene: Scene): Mark[] {
    const recorder = new Recorder(this.easel.measure);
    scene.draw(recorder);
    const picture = new Box(0, 0, scene.width, scene.height);
    return recorder.marks
      .filter(({ box }) => !box.within(picture).isEmpty)
      .map(({ description, box, replay }) => ({
        id: this.markIds.obtain(description, () => ++this.lastId),
        box,
        replay,
      }));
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

import type { CanvasContext } from '../canvas.js';
import { Cache, MEGABYTE } from './cache.js';
import type { ColorTable } from './colors.js';
import type { Recording } from './path-recorder.js';
import { COLOR_BITS, type Rect, readPixels, wordsOf } from './pixels.js';
import { BAND_HEIGHT, type Plate } from './plate.js';
import { type Band, packBand, pngFile, unpackBand } from './png-file.js';
import { Collage, makeTile, type Tile } from './tile.js';

const TILE_WIDTH = 32;
const EXTRA_BYTES = 48;

export interface Mark extends Omit<Recording, 'description'> {
  /** Shared only by marks that paint the same. */
  readonly id: number;
}

export interface Job {
  readonly width: number;
  readonly height: number;
  readonly plate: Plate;
  readonly plateId: number;
  /** In the order painted. */
  readonly marks: readonly Mark[];
}

/** A band that has to be put together. `rows` are the backdrop's, and shared. */
interface Draft {
  readonly key: string;
  readonly rows: Uint8Array;
  readonly cells: readonly Cell[];
}

interface Cell extends Rect {
  readonly key: string;
  readonly marks: readonly Mark[];
  tile: Tile | undefined;
}

/**
 * Puts marks on a backdrop. A band or a tile is decided by the backdrop and the marks that reach
 * it, so it is kept under their ids and serves every picture that has the same ones there.
 */
export class Overprinter {
  private readonly bareRows = new Cache<Uint8Array>(6 * MEGABYTE, (rows) => rows.length);
  private scratch = new Uint8Array(0);
  private readonly bands = new Cache<Band>(8 * MEGABYTE, ({ chunk }) => chunk.length);
  private readonly tiles = new Cache<Tile>(
    16 * MEGABYTE,
    ({ indices, extras }) => indices.length + EXTRA_BYTES * extras.length,
  );

  /** `undefined` if the marks bring more colors than the backdrop has left room for. */
  print(ctx: CanvasContext, job: Job): Buffer | undefined {
    const parts = job.plate.bands.map((band, row) => this.plan(job, band, row * BAND_HEIGHT));
    const drafts = parts.filter((part) => 'cells' in part);
    paintMissing(ctx, job, drafts);
    const collage = new Collage(job.plate.table, job.width + 1);
    const bands = parts.map((part) =>
      'cells' in part ? this.finish(ctx, job, part, collage) : part,
    );
    const { colors } = collage;
    return colors && pngFile(job, colors, bands);
  }

  private plan(job: Job, bare: Band, top: number): Band | Draft {
    const height = Math.min(BAND_HEIGHT, job.height - top);
    const marks = job.marks.filter(({ box }) => box.bottom > top && box.top < top + height);
    if (marks.length === 0) return bare;
    const key = `${job.plateId} ${top} ${idsOf(marks)}`;
    const known = this.bands.get(key);
    if (known !== undefined) return known;

    const cells: Cell[] = [];
    for (let left = 0; left < job.width; left += TILE_WIDTH) {
      const width = Math.min(TILE_WIDTH, job.width - left);
      const here = marks.filter(({ box }) => box.right > left && box.left < left + width);
      if (here.length === 0) continue;
      const key = `${job.plateId} ${top} ${left} ${idsOf(here)}`;
      cells.push({ left, top, width, height, key, marks: here, tile: this.tiles.get(key) });
    }
    const rows = this.bareRows.obtain(`${job.plateId} ${top}`, () => unpackBand(bare));
    return { key, rows, cells };
  }

  private finish(ctx: CanvasContext, { plate }: Job, draft: Draft, collage: Collage): Band {
    if (this.scratch.length < draft.rows.length) this.scratch = new Uint8Array(draft.rows.length);
    const rows = this.scratch.subarray(0, draft.rows.length);
    rows.set(draft.rows);
    let hasExtras = false;
    for (const cell of draft.cells) {
      const tile =
        cell.tile ??
        this.tiles.set(cell.key, makeTile(readPixels(ctx, cell), cell.width, plate.table));
      collage.paste(tile, rows, cell.left);
      hasExtras ||= tile.extras.length > 0;
    }
    const band = packBand(rows);
    // Where an extra lands in the palette depends on the rest of the picture.
    return hasExtras ? band : this.bands.set(draft.key, band);
  }
}

function idsOf(marks: readonly Mark[]): string {
  return marks.map(({ id }) => id).join();
}

// Marks are painted whole, spoiling cells that nobody will read: a clip could change their
// antialiasing, and a tile would then depend on which others happened to be missing.
function paintMissing(ctx: CanvasContext, job: Job, drafts: readonly Draft[]): void {
  const needed = new Set<Mark>();
  for (const { rows, cells } of drafts) {
    for (const cell of cells.filter(({ tile }) => tile === undefined)) {
      putBackdrop(ctx, cell, rows, job.plate.table);
      for (const mark of cell.marks) needed.add(mark);
    }
  }
  for (const mark of job.marks) if (needed.has(mark)) mark.replay(ctx);
}

function putBackdrop(ctx: CanvasContext, cell: Rect, rows: Uint8Array, table: ColorTable): void {
  const { left, top, width, height } = cell;
  const { colors } = table;
  const stride = rows.length / height;
  const image = ctx.createImageData(width, height);
  const pixels = wordsOf(image);
  for (let to = 0, from = left + 1; to < pixels.length; to += width, from += stride) {
    for (let x = 0; x < width; x++) {
      pixels[to + x] = (colors[rows[from + x] as number] as number) | ~COLOR_BITS;
    }
  }
  ctx.putImageData(image, left, top);
}

import { GifWriter } from 'omggif';
import { range, sum } from '../engine/lists.js';
import type { Bitmap } from './raster/bitmap.js';
import { withBitmap } from './renderer.js';
import type { Still } from './scene.js';

export const MOST_GIF_BYTES = 1_000_000;
const COLORS = 256;

/** Draws each still when `inTurn` lets it. An animation that comes out too heavy loses every other still. */
export async function renderGif(
  stills: readonly Still[],
  inTurn: (work: () => void) => Promise<void>,
  mostBytes = MOST_GIF_BYTES,
): Promise<Buffer> {
  const gif = new Gif(mostBytes);
  for (const { scene, milliseconds } of stills) {
    await inTurn(() => withBitmap(scene(), (bitmap) => gif.add(bitmap, milliseconds)));
    if (gif.isTooHeavy && stills.length > 1) return renderGif(halved(stills), inTurn, mostBytes);
  }
  if (gif.isTooHeavy) throw new Error('One still is heavier than a whole GIF may be');
  return gif.end();
}

/** The last is always kept, and the whole lasts as long. */
function halved(stills: readonly Still[]): Still[] {
  return stills.flatMap((still, index) => {
    if ((stills.length - index) % 2 === 0) return [];
    const pair = stills.slice(Math.max(0, index - 1), index + 1);
    return { ...still, milliseconds: sum(pair.map(({ milliseconds }) => milliseconds)) };
  });
}

/** Writes only the rows that a still changes, and in them only the pixels. */
class Gif {
  private readonly bytes: Buffer;
  private writer: GifWriter | undefined;
  /** The color that each pixel has so far. */
  private shown = new Int32Array();

  constructor(mostBytes: number) {
    this.bytes = Buffer.alloc(mostBytes);
  }

  // The writer counts on past the end of its buffer, and needs one byte more to end the file.
  get isTooHeavy(): boolean {
    return (this.writer?.getOutputBufferPosition() ?? 0) >= this.bytes.length;
  }

  add(bitmap: Bitmap, milliseconds: number): void {
    const { width, height, rows, table } = bitmap;
    if (this.writer === undefined) this.shown = new Int32Array(width * height).fill(-1);
    this.writer ??= new GifWriter(this.bytes, width, height, { loop: 0 });
    const { shown } = this;
    const colors = Int32Array.from(table.colors);
    const { top, bottom, spare } = changesIn(bitmap, colors, shown);
    const pixels = new Uint8Array(width * (bottom - top));
    for (let y = top, to = 0; y < bottom; y++) {
      for (let at = y * width, end = at + width; at < end; at++) {
        const index = rows[at + y + 1] as number;
        const color = colors[index] as number;
        pixels[to++] = spare !== undefined && shown[at] === color ? spare : index;
        shown[at] = color;
      }
    }
    // Its types ask for an array, but it only reads by index.
    this.writer.addFrame(0, top, width, bottom - top, pixels as unknown as number[], {
      palette: range(COLORS).map((index) => redFirst(colors[index] ?? 0)),
      transparent: spare,
      delay: Math.round(milliseconds / 10),
      disposal: 1,
    });
  }

  end(): Buffer {
    return this.bytes.subarray(0, this.writer?.end() ?? 0);
  }
}

/** The rows that differ, at least one, and an index that no changed pixel has. */
function changesIn(
  { width, height, rows }: Bitmap,
  colors: Int32Array,
  shown: Int32Array,
): { top: number; bottom: number; spare: number | undefined } {
  const used = new Uint8Array(COLORS);
  let top = height - 1;
  let bottom = 0;
  for (let y = 0; y < height; y++) {
    for (let at = y * width, end = at + width; at < end; at++) {
      const index = rows[at + y + 1] as number;
      if (shown[at] === colors[index]) continue;
      used[index] = 1;
      top = Math.min(top, y);
      bottom = y + 1;
    }
  }
  const spare = used.lastIndexOf(0);
  return { top, bottom: Math.max(bottom, top + 1), spare: spare < 0 ? undefined : spare };
}

function redFirst(color: number): number {
  return ((color & 255) << 16) | (color & 0xff00) | (color >> 16);
}

import { PALETTE } from './palette.js';
import { renderPng } from './renderer.js';
import { drawRect } from './shapes.js';
import { drawText } from './text.js';

const WIDTH = 240;
const HEIGHT = 80;

/** Throws unless the canvas, the font and the PNG encoder all work. */
export async function drawTestPicture(): Promise<Buffer> {
  const png = await pictureOf('Dicebag');
  // Without a font, any seven letters are the same seven boxes, or nothing.
  if (png.equals(await pictureOf('Rolling'))) throw new Error('the font draws no letters');
  return png;
}

function pictureOf(word: string): Promise<Buffer> {
  return renderPng({
    width: WIDTH,
    height: HEIGHT,
    backdrop: { key: 'test', draw: (ctx) => drawRect(ctx, PALETTE.paper, 0, 0, WIDTH, HEIGHT) },
    draw: (ctx) => drawText(ctx, word, 20, HEIGHT / 2, { size: 48, color: PALETTE.ink }),
  });
}

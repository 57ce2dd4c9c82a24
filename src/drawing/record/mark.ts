import type { CanvasContext, FillRule } from '../canvas.js';
import type { Matrix, Rect, Size } from './geometry.js';
import { Hash } from './hash.js';
import { COLOR_BITS } from './measurer.js';
import type { Path } from './path.js';

const MITER_LIMIT = 10;

export interface Outline {
  readonly path: Path;
  readonly rule: FillRule;
}

export interface Pen extends Pick<CanvasContext, 'lineWidth' | 'lineCap' | 'lineJoin'> {
  readonly dash: number[];
  readonly matrix: Matrix;
}

export interface Lettering {
  /** Shared only by the same text in the same font. */
  readonly id: number;
  readonly text: string;
  readonly font: string;
  readonly align: CanvasContext['textAlign'];
}

/** The shape of one fill, stroke or text. */
export interface Mark extends Outline {
  /** `null` for a fill. */
  readonly pen: Pen | null;
  /** Written at the origin of the path's frame. */
  readonly lettering: Lettering | null;
  readonly clips: readonly Outline[];
  /** With its alpha. */
  readonly pixel: number;
}

/** The pixels of the picture that a mark may reach. Its size is not positive if there are none. */
export function boundsOf({ path: { box }, pen, clips }: Mark, picture: Size): Rect {
  const reach = 1 + (pen === null ? 0 : reachOf(pen));
  let left = Math.max(0, box.left - reach);
  let top = Math.max(0, box.top - reach);
  let right = Math.min(picture.width, box.right + reach);
  let bottom = Math.min(picture.height, box.bottom + reach);
  for (const { path } of clips) {
    left = Math.max(left, path.box.left - 1);
    top = Math.max(top, path.box.top - 1);
    right = Math.min(right, path.box.right + 1);
    bottom = Math.min(bottom, path.box.bottom + 1);
  }
  left = Math.floor(left);
  top = Math.floor(top);
  return { left, top, width: Math.ceil(right) - left, height: Math.ceil(bottom) - top };
}

const HASH = new Hash();

/** Equal for marks that cover the same pixels of their bounds, in pictures of one width. */
export function hashOf(mark: Mark, bounds: Rect, picture: Size): number {
  const { pen, lettering, clips } = mark;
  HASH.reset().add(picture.width).add(bounds.width).add(bounds.height).add(clips.length);
  addOutline(mark, bounds);
  for (const clip of clips) addOutline(clip, bounds);
  if (pen !== null) {
    const { lineWidth, lineCap, lineJoin, dash, matrix } = pen;
    HASH.add(lineWidth).add(initial(lineCap)).add(initial(lineJoin)).add(dash.length);
    HASH.add(matrix[0]).add(matrix[1]).add(matrix[2]).add(matrix[3]);
    for (const length of dash) HASH.add(length);
  }
  if (lettering !== null) {
    HASH.add(lettering.id)
      .add(mark.pixel & COLOR_BITS)
      .add(initial(lettering.align));
  }
  return HASH.value;
}

/** Opaque, on a canvas whose corner is at this pixel of the picture. */
export function paintMark(ctx: CanvasContext, mark: Mark, left: number, top: number): void {
  const { path, rule, pen, lettering, clips } = mark;
  for (const clip of clips) {
    clip.path.trace(ctx, left, top);
    ctx.clip(clip.rule);
  }
  path.trace(ctx, left, top);
  if (pen !== null) {
    const { lineWidth, lineCap, lineJoin, dash } = pen;
    Object.assign(ctx, { lineWidth, lineCap, lineJoin });
    if (dash.length > 0) ctx.setLineDash(dash);
  }
  if (lettering !== null) {
    const { text, font, align } = lettering;
    // Skia makes letters bolder or lighter by their color. Any other shape is painted black.
    const style = cssOf(mark.pixel);
    Object.assign(ctx, { font, textAlign: align, fillStyle: style, strokeStyle: style });
    ctx[pen === null ? 'fillText' : 'strokeText'](text, 0, 0);
  } else if (pen !== null) {
    const [a, b, c, d] = pen.matrix;
    ctx.setTransform(a, b, c, d, 0, 0);
    ctx.stroke();
  } else {
    ctx.fill(rule);
  }
}

function cssOf(pixel: number): string {
  return `rgb(${pixel & 255}, ${(pixel >> 8) & 255}, ${(pixel >> 16) & 255})`;
}

function reachOf({ lineWidth, lineCap, lineJoin, matrix: m }: Pen): number {
  const tip = lineJoin === 'miter' ? MITER_LIMIT : lineCap === 'square' ? Math.SQRT2 : 1;
  const scale = Math.sqrt(Math.max(m[0] * m[0] + m[2] * m[2], m[1] * m[1] + m[3] * m[3]));
  return (lineWidth / 2) * tip * scale;
}

function addOutline({ path, rule }: Outline, bounds: Rect): void {
  HASH.add(path.hash.value).add(initial(rule));
  HASH.add(path.left - bounds.left).add(path.top - bounds.top);
}

// The values of each of a canvas's settings begin with different letters.
function initial(setting: string): number {
  return setting.charCodeAt(0);
}

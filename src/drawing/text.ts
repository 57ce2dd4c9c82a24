import type { Context } from './canvas.js';
import { CAP_HEIGHT, loadFace, SHARE_BEFORE_ANCHOR, type Weight } from './fonts.js';
import { PALETTE } from './palette.js';
import { isAscii, type Run, runsOf } from './runs.js';
import { snap } from './scene.js';
import type { Point } from './shapes.js';

export interface TextStyle {
  readonly size: number;
  readonly color: string;
  readonly weight?: Weight;
  readonly align?: 'left' | 'center' | 'right';
}

type FittedStyle = TextStyle & { readonly width: number };

const SMALLEST_SHARE = 0.7;

let graphemes: Intl.Segmenter | undefined;

/** `y` is the middle of the capitals: the libraries disagree on every baseline but the default. */
export function drawText(ctx: Context, text: string, x: number, y: number, style: TextStyle): void {
  const { align = 'left' } = style;
  const runs = runsOf(text);
  const baseline = snap(y + (style.size * CAP_HEIGHT) / 2);
  const isMixed = runs.length > 1;
  ctx.fillStyle = style.color;
  ctx.textAlign = isMixed ? 'left' : align;
  // Only the start is snapped, or the gaps inside a word would be uneven.
  let at = snap(isMixed ? x - textWidth(ctx, text, style) * SHARE_BEFORE_ANCHOR[align] : x);
  for (const run of runs) {
    setFont(ctx, run, style);
    ctx.fillText(run.text, at, baseline);
    if (isMixed) at += ctx.measureText(run.text).width;
  }
}

export function textWidth(ctx: Context, text: string, style: TextStyle): number {
  let width = 0;
  for (const run of runsOf(text)) {
    setFont(ctx, run, style);
    width += ctx.measureText(run.text).width;
  }
  return width;
}

/** Shrinks text that is wider than `width` a little, then cuts it short with an ellipsis. */
export function drawFittedText(
  ctx: Context,
  text: string,
  x: number,
  y: number,
  style: FittedStyle,
): void {
  const share = Math.min(1, Math.max(SMALLEST_SHARE, style.width / textWidth(ctx, text, style)));
  const shrunk = { ...style, size: Math.floor(style.size * share) };
  drawText(ctx, cutToFit(ctx, text, shrunk), x, y, shrunk);
}

function cutToFit(ctx: Context, text: string, style: FittedStyle): string {
  let shown = text;
  for (let end = text.length; textWidth(ctx, shown, style) > style.width; ) {
    end = graphemeStart(text, end - 1);
    if (end === 0) break;
    shown = `${text.slice(0, end).trimEnd()}…`;
  }
  return shown;
}

function graphemeStart(text: string, index: number): number {
  if (isAscii(text)) return index;
  graphemes ??= new Intl.Segmenter('en');
  return graphemes.segment(text).containing(index)?.index ?? 0;
}

function setFont(ctx: Context, { typeface }: Run, { size, weight = 'bold' }: TextStyle): void {
  loadFace(typeface[weight]);
  ctx.font = `${size}px ${typeface[weight].family}`;
}

/** Heavy type around its center. */
export function drawLabel(
  ctx: Context,
  text: string,
  at: Point,
  size: number,
  color: string = PALETTE.ink,
): void {
  drawText(ctx, text, ...at, { size: Math.round(size), color, weight: 'heavy', align: 'center' });
}

import type { Context, FillRule, TextSize } from '../canvas.js';
import { SHARE_BEFORE_ANCHOR } from '../fonts.js';
import { Hash } from './hash.js';
import type { Mark, Outline, Pen } from './mark.js';
import { COLOR_BITS, type Measurer } from './measurer.js';
import { Path } from './path.js';
import { PathContext } from './path-context.js';

const HASH = new Hash();

export interface MarkSink {
  /** The mark is good only during the call. */
  mark(mark: Mark): void;
  /** Need not call `draw` if it has done so for this key before. */
  piece(key: Hash, draw: () => void): void;
}

/** A context that paints nothing itself: it hands on each fill, stroke and text as a mark. */
export class MarkContext extends PathContext implements Context {
  fillStyle: Context['fillStyle'] = '#000000';
  strokeStyle: Context['strokeStyle'] = '#000000';
  globalAlpha = 1;
  lineWidth = 1;
  lineCap: Context['lineCap'] = 'butt';
  lineJoin: Context['lineJoin'] = 'miter';
  font = '10px sans-serif';
  textAlign: Context['textAlign'] = 'start';
  private dash: number[] = [];
  private clips: readonly Outline[] = [];
  private readonly saved: object[][] = [];
  /** For the calls that leave the current path alone. */
  private readonly aside = new Path();

  constructor(
    private readonly measurer: Measurer,
    private readonly sink: MarkSink,
  ) {
    super();
  }

  save(): void {
    const { fillStyle, strokeStyle, globalAlpha, lineWidth, lineCap, lineJoin } = this;
    const { font, textAlign, matrix, dash, clips } = this;
    const paints = { fillStyle, strokeStyle, globalAlpha, lineWidth, lineCap, lineJoin };
    this.saved.push([paints, { font, textAlign, matrix, dash, clips }]);
  }

  restore(): void {
    Object.assign(this, ...(this.saved.pop() ?? []));
  }

  setLineDash(segments: number[]): void {
    this.dash = [...segments];
  }

  measureText(text: string): TextSize {
    return this.measurer.measure(this.font, text);
  }

  clip(rule: FillRule = 'nonzero'): void {
    this.clips = [...this.clips, { path: this.path.copy(), rule }];
  }

  fill(rule: FillRule = 'nonzero'): void {
    this.mark(this.path, null, null, rule);
  }

  stroke(): void {
    this.mark(this.path, this.pen(), null);
  }

  fillRect(x: number, y: number, width: number, height: number): void {
    this.mark(this.aside.clear().addRect(this.matrix, x, y, width, height), null, null);
  }

  fillText(text: string, x: number, y: number): void {
    this.write(null, text, x, y);
  }

  strokeText(text: string, x: number, y: number): void {
    this.write(this.pen(), text, x, y);
  }

  piece(id: number, args: readonly unknown[], draw: () => void): void {
    const { matrix, globalAlpha, clips, dash } = this;
    if (globalAlpha !== 1 || clips.length > 0 || dash.length > 0) draw();
    else this.sink.piece(HASH.reset().add(id).addValue(matrix).addValue(args), draw);
  }

  private pen(): Pen {
    const { lineWidth, lineCap, lineJoin, dash, matrix } = this;
    return { lineWidth, lineCap, lineJoin, dash, matrix };
  }

  private write(pen: Pen | null, text: string, x: number, y: number): void {
    const { font, textAlign: align, matrix } = this;
    const size = this.measurer.measure(font, text);
    const before = Math.max(0, size.actualBoundingBoxLeft);
    const width = before + Math.max(size.width, size.actualBoundingBoxRight);
    const height = size.actualBoundingBoxAscent + size.actualBoundingBoxDescent;
    // Turned or stretched text is laid out afresh, and strays from where it was measured.
    const upright = matrix[0] === matrix[3] && matrix[1] === 0 && matrix[2] === 0;
    const slack = upright ? 3 + size.width / 20 : 3 + (size.width + height) / 2;
    const left = x - size.width * SHARE_BEFORE_ANCHOR[align] - before - slack;
    const top = y - size.actualBoundingBoxAscent - slack;
    const path = this.aside.clear().addFrame(matrix, x, y);
    path.box.includeRect(matrix, left, top, width + 2 * slack, height + 2 * slack);
    this.mark(path, pen, { id: size.id, text, font, align });
  }

  private mark(
    path: Path,
    pen: Pen | null,
    lettering: Mark['lettering'],
    rule: FillRule = 'nonzero',
  ): void {
    const style = pen === null ? this.fillStyle : this.strokeStyle;
    const own = this.measurer.pixelOf(String(style));
    const pixel = (Math.round((own >>> 24) * this.globalAlpha) << 24) | (own & COLOR_BITS);
    this.sink.mark({ path, rule, pen, lettering, clips: this.clips, pixel });
  }
}

import type { Context, FillRule, TextSize } from '../canvas.js';
import { Box, IDENTITY, type Matrix, multiply } from './geometry.js';
import { PathRecorder, type Recording, type Step } from './path-recorder.js';

const MITER_LIMIT = 10;
const SHARE_BEFORE_ANCHOR = { left: 0, start: 0, center: 0.5, right: 1, end: 1 };

/**
 * A context that paints nothing. It lists each fill, stroke and text as a mark that stands alone:
 * it has the transform, clips and style that it needs, and a box that it cannot paint beyond.
 */
export class Recorder extends PathRecorder implements Context {
  readonly marks: Recording[] = [];
  fillStyle: Context['fillStyle'] = '#000000';
  strokeStyle: Context['strokeStyle'] = '#000000';
  globalAlpha = 1;
  lineWidth = 1;
  lineCap: Context['lineCap'] = 'butt';
  lineJoin: Context['lineJoin'] = 'miter';
  font = '10px sans-serif';
  textAlign: Context['textAlign'] = 'start';
  protected matrix = IDENTITY;
  private dash: number[] = [];
  private clips: readonly Recording[] = [];
  private readonly saved: object[] = [];

  constructor(private readonly measure: (font: string, text: string) => TextSize) {
    super();
  }

  save(): void {
    const { fillStyle, strokeStyle, globalAlpha, lineWidth, lineCap, lineJoin } = this;
    const { font, textAlign, matrix, dash, clips } = this;
    const paint = { fillStyle, strokeStyle, globalAlpha, lineWidth, lineCap, lineJoin };
    this.saved.push({ ...paint, font, textAlign, matrix, dash, clips });
  }

  restore(): void {
    Object.assign(this, this.saved.pop());
  }

  translate(x: number, y: number): void {
    this.transform([1, 0, 0, 1, x, y]);
  }

  scale(x: number, y: number): void {
    this.transform([x, 0, 0, y, 0, 0]);
  }

  rotate(angle: number): void {
    this.transform([Math.cos(angle), Math.sin(angle), -Math.sin(angle), Math.cos(angle), 0, 0]);
  }

  setLineDash(segments: number[]): void {
    this.dash = [...segments];
  }

  measureText(text: string): TextSize {
    return this.measure(this.font, text);
  }

  clip(rule: FillRule = 'nonzero'): void {
    const { description, box, replay } = this.path(0);
    const clip: Step = (ctx) => {
      replay(ctx);
      ctx.clip(rule);
    };
    this.clips = [...this.clips, { description: `${rule}${description}`, box, replay: clip }];
  }

  fill(rule: FillRule = 'nonzero'): void {
    const { description, box, replay } = this.path(0);
    this.addFill(`${rule}${description}`, box, (ctx) => {
      replay(ctx);
      ctx.fill(rule);
    });
  }

  stroke(): void {
    const { matrix } = this;
    const { description, box, replay } = this.path(this.lineReach());
    this.addStroke(description, box, (ctx) => {
      replay(ctx);
      ctx.setTransform(...matrix);
      ctx.stroke();
    });
  }

  fillRect(...args: Parameters<Context['fillRect']>): void {
    const box = new Box().addRect(this.matrix, ...args).grown(this.matrix, 0);
    this.addFill(`rect${args}`, box, (ctx) => ctx.fillRect(...args));
  }

  fillText(...args: Parameters<Context['fillText']>): void {
    const { description, box, replay } = this.text(args, 0);
    this.addFill(description, box, (ctx) => {
      replay(ctx);
      ctx.fillText(...args);
    });
  }

  strokeText(...args: Parameters<Context['strokeText']>): void {
    const { description, box, replay } = this.text(args, this.lineReach());
    this.addStroke(description, box, (ctx) => {
      replay(ctx);
      ctx.strokeText(...args);
    });
  }

  private transform(by: Matrix): void {
    this.matrix = multiply(this.matrix, by);
  }

  private lineReach(): number {
    const cap = this.lineCap === 'square' ? Math.SQRT2 : 1;
    return (this.lineWidth / 2) * (this.lineJoin === 'miter' ? MITER_LIMIT : cap);
  }

  private text([text, x, y, maxWidth]: Parameters<Context['fillText']>, reach: number): Recording {
    const { font, textAlign, matrix } = this;
    const size = this.measureText(text);
    const start = x - size.width * SHARE_BEFORE_ANCHOR[textAlign];
    const left = start - Math.max(0, size.actualBoundingBoxLeft);
    const right = start + Math.max(size.width, size.actualBoundingBoxRight);
    const height = size.actualBoundingBoxAscent + size.actualBoundingBoxDescent;
    // Scaled or turned text is laid out afresh, and strays from where it was measured.
    const upright = matrix[0] === 1 && matrix[1] === 0 && matrix[2] === 0 && matrix[3] === 1;
    const slack = upright ? 2 : 2 + (size.width + height) / 2;
    return {
      description: `text${x},${y},${maxWidth},${textAlign},${font},${JSON.stringify(text)}`,
      box: new Box()
        .addRect(matrix, left, y - size.actualBoundingBoxAscent, right - left, height)
        .grown(matrix, reach + slack),
      replay(ctx) {
        ctx.font = font;
        ctx.textAlign = textAlign;
      },
    };
  }

  private addFill(description: string, box: Box, paint: Step): void {
    const { fillStyle } = this;
    this.addMark(`fill ${fillStyle} ${description}`, box, (ctx) => {
      ctx.fillStyle = fillStyle;
      paint(ctx);
    });
  }

  private addStroke(description: string, box: Box, paint: Step): void {
    const { strokeStyle, lineWidth, lineCap, lineJoin, dash } = this;
    const style = `${strokeStyle} ${lineWidth} ${lineCap} ${lineJoin} ${dash}`;
    this.addMark(`stroke ${style} ${description}`, box, (ctx) => {
      Object.assign(ctx, { strokeStyle, lineWidth, lineCap, lineJoin });
      if (dash.length > 0) ctx.setLineDash(dash);
      paint(ctx);
    });
  }

  private addMark(description: string, box: Box, paint: Step): void {
    const { globalAlpha, matrix, clips } = this;
    const place = matrix === IDENTITY ? '' : matrix.join();
    const cuts = clips.map((clip) => clip.description).join(' ');
    this.marks.push({
      description: `${globalAlpha}|${place}|${cuts}|${description}`,
      box: clips.reduce((inner, clip) => inner.within(clip.box), box),
      replay(ctx) {
        ctx.save();
        try {
          for (const clip of clips) clip.replay(ctx);
          ctx.setTransform(...matrix);
          ctx.globalAlpha = globalAlpha;
          paint(ctx);
        } finally {
          ctx.restore();
        }
      },
    });
  }
}

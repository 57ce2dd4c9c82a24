import type { CanvasContext, Context } from '../canvas.js';
import { Box, IDENTITY, type Matrix } from './geometry.js';

export type Step = (ctx: CanvasContext) => void;

/** Something recorded. Those with equal descriptions have the same effect. */
export interface Recording {
  readonly description: string;
  readonly box: Box;
  readonly replay: Step;
}

/** The half of a recording context that builds paths. */
export abstract class PathRecorder {
  protected abstract readonly matrix: Matrix;
  private steps: Step[] = [];
  private description = '';
  private box = new Box();
  private stepMatrix = IDENTITY;

  beginPath(): void {
    this.steps = [];
    this.description = '';
    this.box = new Box();
    this.stepMatrix = IDENTITY;
  }

  closePath(): void {
    this.add('Z', (ctx) => ctx.closePath());
  }

  moveTo(x: number, y: number): void {
    this.box.addPoint(this.matrix, x, y);
    this.add(`M${x},${y}`, (ctx) => ctx.moveTo(x, y));
  }

  lineTo(x: number, y: number): void {
    this.box.addPoint(this.matrix, x, y);
    this.add(`L${x},${y}`, (ctx) => ctx.lineTo(x, y));
  }

  quadraticCurveTo(...args: Parameters<Context['quadraticCurveTo']>): void {
    const [x1, y1, x, y] = args;
    this.box.addPoint(this.matrix, x1, y1);
    this.box.addPoint(this.matrix, x, y);
    this.add(`Q${args}`, (ctx) => ctx.quadraticCurveTo(...args));
  }

  bezierCurveTo(...args: Parameters<Context['bezierCurveTo']>): void {
    const [x1, y1, x2, y2, x, y] = args;
    this.box.addPoint(this.matrix, x1, y1);
    this.box.addPoint(this.matrix, x2, y2);
    this.box.addPoint(this.matrix, x, y);
    this.add(`C${args}`, (ctx) => ctx.bezierCurveTo(...args));
  }

  arc(...args: Parameters<Context['arc']>): void {
    const [x, y, radius] = args;
    this.box.addRect(this.matrix, x - radius, y - radius, 2 * radius, 2 * radius);
    this.add(`A${args}`, (ctx) => ctx.arc(...args));
  }

  ellipse(...args: Parameters<Context['ellipse']>): void {
    const [x, y, radiusX, radiusY] = args;
    const radius = Math.max(radiusX, radiusY);
    this.box.addRect(this.matrix, x - radius, y - radius, 2 * radius, 2 * radius);
    this.add(`E${args}`, (ctx) => ctx.ellipse(...args));
  }

  rect(...args: Parameters<Context['rect']>): void {
    this.box.addRect(this.matrix, ...args);
    this.add(`R${args}`, (ctx) => ctx.rect(...args));
  }

  roundRect(...[x, y, width, height, radii = 0]: Parameters<Context['roundRect']>): void {
    const corners = Array.isArray(radii) ? [...radii] : radii;
    this.box.addRect(this.matrix, x, y, width, height);
    this.add(`O${x},${y},${width},${height},${corners}`, (ctx) =>
      ctx.roundRect(x, y, width, height, corners),
    );
  }

  /** The path so far, with `reach` around it. */
  protected path(reach: number): Recording {
    const steps = this.steps.slice();
    return {
      description: this.description,
      box: this.box.grown(this.matrix, reach),
      replay(ctx) {
        ctx.beginPath();
        ctx.setTransform(...IDENTITY);
        for (const step of steps) step(ctx);
      },
    };
  }

  private add(description: string, step: Step): void {
    const { matrix } = this;
    if (matrix !== this.stepMatrix) {
      this.stepMatrix = matrix;
      this.description += `T${matrix}`;
      this.steps.push((ctx) => ctx.setTransform(...matrix));
    }
    this.description += description;
    this.steps.push(step);
  }
}

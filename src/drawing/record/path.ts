import type { CanvasContext } from '../canvas.js';
import { Box, type Matrix } from './geometry.js';
import { Hash } from './hash.js';

// Cairo's own precision. Rounding to it lets equal shapes in different places hash alike.
const SUBPIXELS = 256;

/** Each is followed by its numbers. From `frame` on, they are drawn around that frame's origin. */
export const STEP = {
  move: 0,
  line: 1,
  quadratic: 2,
  bezier: 3,
  close: 4,
  frame: 5,
  arc: 6,
  ellipse: 7,
  roundRect: 8,
} as const;

/**
 * A path as a list of numbers. Points are kept in pixels from `left` and `top`, the pixel where the
 * path began, so that a shape has the same hash wherever it stands.
 */
export class Path {
  readonly box = new Box();
  readonly hash = new Hash();
  left = 0;
  top = 0;
  private readonly numbers: number[] = [];
  private length = 0;
  private begun = false;

  clear(): this {
    this.box.clear();
    this.hash.reset();
    this.length = 0;
    this.begun = false;
    return this;
  }

  add(number: number): this {
    this.numbers[this.length++] = number;
    this.hash.add(number);
    return this;
  }

  addPoint(matrix: Matrix, x: number, y: number): this {
    const across = Math.round((matrix[0] * x + matrix[2] * y + matrix[4]) * SUBPIXELS) / SUBPIXELS;
    const down = Math.round((matrix[1] * x + matrix[3] * y + matrix[5]) * SUBPIXELS) / SUBPIXELS;
    if (!this.begun) {
      this.begun = true;
      this.left = Math.floor(across);
      this.top = Math.floor(down);
    }
    this.box.include(across, down);
    return this.add(across - this.left).add(down - this.top);
  }

  addFrame(matrix: Matrix, x: number, y: number): this {
    this.add(STEP.frame).add(matrix[0]).add(matrix[1]).add(matrix[2]).add(matrix[3]);
    return this.addPoint(matrix, x, y);
  }

  addRect(matrix: Matrix, x: number, y: number, width: number, height: number): this {
    this.add(STEP.move).addPoint(matrix, x, y);
    this.add(STEP.line).addPoint(matrix, x + width, y);
    this.add(STEP.line).addPoint(matrix, x + width, y + height);
    this.add(STEP.line).addPoint(matrix, x, y + height);
    return this.add(STEP.close);
  }

  copy(): Path {
    const path = new Path();
    for (const number of this.numbers.slice(0, this.length)) path.add(number);
    Object.assign(path.box, this.box);
    return Object.assign(path, { left: this.left, top: this.top, begun: this.begun });
  }

  /** Makes it the path of a canvas whose corner is at this pixel of the picture. */
  trace(ctx: CanvasContext, cornerLeft: number, cornerTop: number): void {
    let at = 0;
    const next = () => this.numbers[at++] as number;
    const x = () => next() + (this.left - cornerLeft);
    const y = () => next() + (this.top - cornerTop);
    ctx.beginPath();
    for (let framed = true; at < this.length; ) {
      const step = next();
      if (framed && step < STEP.frame) ctx.setTransform(1, 0, 0, 1, 0, 0);
      framed = step >= STEP.frame;
      switch (step) {
        case STEP.move:
          ctx.moveTo(x(), y());
          break;
        case STEP.line:
          ctx.lineTo(x(), y());
          break;
        case STEP.quadratic:
          ctx.quadraticCurveTo(x(), y(), x(), y());
          break;
        case STEP.bezier:
          ctx.bezierCurveTo(x(), y(), x(), y(), x(), y());
          break;
        case STEP.close:
          ctx.closePath();
          break;
        case STEP.frame:
          ctx.setTransform(next(), next(), next(), next(), x(), y());
          break;
        case STEP.arc:
          ctx.arc(0, 0, next(), next(), next(), next() === 1);
          break;
        case STEP.ellipse:
          ctx.ellipse(0, 0, next(), next(), next(), next(), next(), next() === 1);
          break;
        case STEP.roundRect:
          ctx.roundRect(0, 0, next(), next(), Array.from({ length: next() }, next));
      }
    }
  }
}

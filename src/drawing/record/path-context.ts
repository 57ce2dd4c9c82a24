import type { Context } from '../canvas.js';
import { IDENTITY, type Matrix, multiply } from './geometry.js';
import { Path, STEP } from './path.js';

type Radii = Parameters<Context['roundRect']>[4];

/** The half of a context that transforms and builds paths. */
export class PathContext {
  protected matrix = IDENTITY;
  protected readonly path = new Path();

  translate(x: number, y: number): void {
    this.transform([1, 0, 0, 1, x, y]);
  }

  scale(x: number, y: number): void {
    this.transform([x, 0, 0, y, 0, 0]);
  }

  rotate(angle: number): void {
    this.transform([Math.cos(angle), Math.sin(angle), -Math.sin(angle), Math.cos(angle), 0, 0]);
  }

  beginPath(): void {
    this.path.clear();
  }

  closePath(): void {
    this.path.add(STEP.close);
  }

  moveTo(x: number, y: number): void {
    this.path.add(STEP.move).addPoint(this.matrix, x, y);
  }

  lineTo(x: number, y: number): void {
    this.path.add(STEP.line).addPoint(this.matrix, x, y);
  }

  quadraticCurveTo(x1: number, y1: number, x: number, y: number): void {
    const { path, matrix } = this;
    path.add(STEP.quadratic).addPoint(matrix, x1, y1).addPoint(matrix, x, y);
  }

  bezierCurveTo(x1: number, y1: number, x2: number, y2: number, x: number, y: number): void {
    const { path, matrix } = this;
    path.add(STEP.bezier).addPoint(matrix, x1, y1).addPoint(matrix, x2, y2).addPoint(matrix, x, y);
  }

  rect(x: number, y: number, width: number, height: number): void {
    this.path.addRect(this.matrix, x, y, width, height);
  }

  arc(x: number, y: number, radius: number, from: number, to: number, back = false): void {
    this.around(x, y, radius).add(STEP.arc).add(radius).add(from).add(to).add(Number(back));
  }

  ellipse(...[x, y, across, down, turn, from, to, back]: Parameters<Context['ellipse']>): void {
    const path = this.around(x, y, Math.max(across, down)).add(STEP.ellipse);
    for (const number of [across, down, turn, from, to, back ? 1 : 0]) path.add(number);
  }

  roundRect(x: number, y: number, width: number, height: number, radii: Radii = 0): void {
    const { path, matrix } = this;
    const corners = Array.isArray(radii) ? radii : [radii];
    path.box.includeRect(matrix, x, y, width, height);
    path.addFrame(matrix, x, y).add(STEP.roundRect).add(width).add(height).add(corners.length);
    for (const radius of corners) path.add(radius);
  }

  private around(x: number, y: number, radius: number): Path {
    this.path.box.includeRect(this.matrix, x - radius, y - radius, 2 * radius, 2 * radius);
    return this.path.addFrame(this.matrix, x, y);
  }

  private transform(by: Matrix): void {
    this.matrix = multiply(this.matrix, by);
  }
}

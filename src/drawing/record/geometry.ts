export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Size {
  readonly left: number;
  readonly top: number;
}

/** A transform, in the order that `setTransform` takes. */
export type Matrix = readonly [number, number, number, number, number, number];

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

export function multiply([a, b, c, d, e, f]: Matrix, [g, h, i, j, k, l]: Matrix): Matrix {
  return [
    a * g + c * h,
    b * g + d * h,
    a * i + c * j,
    b * i + d * j,
    a * k + c * l + e,
    b * k + d * l + f,
  ];
}

/** Bounds in the picture's pixels. A new one is empty. */
export class Box {
  left = Infinity;
  top = Infinity;
  right = -Infinity;
  bottom = -Infinity;

  clear(): void {
    this.left = this.top = Infinity;
    this.right = this.bottom = -Infinity;
  }

  include(x: number, y: number): void {
    if (x < this.left) this.left = x;
    if (x > this.right) this.right = x;
    if (y < this.top) this.top = y;
    if (y > this.bottom) this.bottom = y;
  }

  includeRect(matrix: Matrix, x: number, y: number, width: number, height: number): void {
    for (let corner = 0; corner < 4; corner++) {
      const across = x + (corner & 1) * width;
      const down = y + (corner >> 1) * height;
      this.include(
        matrix[0] * across + matrix[2] * down + matrix[4],
        matrix[1] * across + matrix[3] * down + matrix[5],
      );
    }
  }
}

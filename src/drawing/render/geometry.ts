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
  constructor(
    public left = Infinity,
    public top = Infinity,
    public right = -Infinity,
    public bottom = -Infinity,
  ) {}

  addPoint(matrix: Matrix, x: number, y: number): void {
    const across = matrix[0] * x + matrix[2] * y + matrix[4];
    const down = matrix[1] * x + matrix[3] * y + matrix[5];
    if (across < this.left) this.left = across;
    if (across > this.right) this.right = across;
    if (down < this.top) this.top = down;
    if (down > this.bottom) this.bottom = down;
  }

  addRect(matrix: Matrix, x: number, y: number, width: number, height: number): this {
    this.addPoint(matrix, x, y);
    this.addPoint(matrix, x + width, y);
    this.addPoint(matrix, x, y + height);
    this.addPoint(matrix, x + width, y + height);
    return this;
  }

  /** Wider by `reach` in the units of `matrix`, and by a pixel for antialiasing. */
  grown([a, b, c, d]: Matrix, reach: number): Box {
    const across = 1 + reach * Math.sqrt(a * a + c * c);
    const down = 1 + reach * Math.sqrt(b * b + d * d);
    return new Box(this.left - across, this.top - down, this.right + across, this.bottom + down);
  }

  within(other: Box): Box {
    return new Box(
      Math.max(this.left, other.left),
      Math.max(this.top, other.top),
      Math.min(this.right, other.right),
      Math.min(this.bottom, other.bottom),
    );
  }

  get isEmpty(): boolean {
    return !(this.left < this.right && this.top < this.bottom);
  }
}

import { allocate } from '../../src/games/america/computer/assembler.js';

/** How much of what was seen outlasts a realignment. */
const MEMORY = 0.9;

/** The principal axes of the vectors lately seen. They turn little by little, and keep their order. */
export class Axes {
  /** Each row is an axis. */
  readonly rows: Float32Array;
  /** Each column is an axis. */
  readonly columns: Float32Array;
  private readonly axes: Float64Array;
  private readonly products: Float64Array;

  constructor(private readonly size: number) {
    this.rows = allocate(size * size);
    this.columns = allocate(size * size);
    this.products = new Float64Array(size * size);
    this.axes = this.products.map((_, index) => Number(index % (size + 1) === 0));
    this.realign();
  }

  see(numbers: Float32Array, start: number, stride: number): void {
    const { size, products } = this;
    for (let i = 0; i < size; i++) {
      const number = numbers[start + i * stride] ?? 0;
      if (number === 0) continue;
      for (let j = 0, at = i * size; j < size; j++, at++) {
        products[at] = (products[at] ?? 0) + number * (numbers[start + j * stride] ?? 0);
      }
    }
  }

  /** One sweep of Jacobi's method, from the present axes. */
  realign(): void {
    const { size, axes, products } = this;
    const aligned = this.timesTransposed(axes, this.timesTransposed(axes, products));
    for (let p = 0; p < size; p++) {
      for (let q = p + 1; q < size; q++) this.decouple(aligned, p, q);
    }
    for (let index = 0; index < axes.length; index++) {
      this.rows[index] = axes[index] ?? 0;
      this.columns[(index % size) * size + Math.floor(index / size)] = axes[index] ?? 0;
      products[index] = MEMORY * (products[index] ?? 0);
    }
  }

  private decouple(aligned: Float64Array, p: number, q: number): void {
    const { size } = this;
    const coupling = aligned[p * size + q] ?? 0;
    if (Math.abs(coupling) < 1e-12) return;
    const gap = ((aligned[q * size + q] ?? 0) - (aligned[p * size + p] ?? 0)) / (2 * coupling);
    const tangent = (gap < 0 ? -1 : 1) / (Math.abs(gap) + Math.sqrt(gap * gap + 1));
    const cosine = 1 / Math.sqrt(tangent * tangent + 1);
    const sine = tangent * cosine;
    const turn = (matrix: Float64Array, first: number, second: number, stride: number): void => {
      for (let k = 0; k < size * stride; k += stride) {
        const a = matrix[first + k] ?? 0;
        const b = matrix[second + k] ?? 0;
        matrix[first + k] = cosine * a - sine * b;
        matrix[second + k] = sine * a + cosine * b;
      }
    };
    turn(aligned, p * size, q * size, 1);
    turn(aligned, p, q, size);
    turn(this.axes, p * size, q * size, 1);
  }

  private timesTransposed(a: Float64Array, b: Float64Array): Float64Array {
    const { size } = this;
    return a.map((_, index) => {
      const [row, other] = [index - (index % size), (index % size) * size];
      let total = 0;
      for (let k = 0; k < size; k++) total += (a[row + k] ?? 0) * (b[other + k] ?? 0);
      return total;
    });
  }
}

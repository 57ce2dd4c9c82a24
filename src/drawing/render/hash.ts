const NUMBER = new Float64Array(1);
const HALVES = new Int32Array(NUMBER.buffer);

/** Sums up a list of numbers in 53 bits, without making garbage. */
export class Hash {
  high = 1;
  low = 2;

  get value(): number {
    return (this.high >>> 11) * 2 ** 32 + (this.low >>> 0);
  }

  reset(): this {
    this.high = 1;
    this.low = 2;
    return this;
  }

  add(number: number): this {
    NUMBER[0] = number;
    this.stir(HALVES[0] as number);
    this.stir(HALVES[1] as number);
    return this;
  }

  private stir(word: number): void {
    const high = Math.imul(this.high ^ word, 0x9e3779b1);
    const low = Math.imul(this.low ^ word, 0x85ebca6b);
    this.high = high ^ (high >>> 15);
    this.low = ((low ^ (low >>> 13)) + high) | 0;
  }
}

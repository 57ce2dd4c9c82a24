const NUMBER = new Float64Array(1);
const HALVES = new Int32Array(NUMBER.buffer);
const [OPENING, CLOSING, WORD] = [-1, -2, -3];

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

  /** Anything that JSON could hold. */
  addValue(value: unknown): this {
    if (typeof value === 'number') return this.add(value);
    if (typeof value === 'object' && value !== null) {
      this.stir(OPENING);
      if (Array.isArray(value)) for (const item of value) this.addValue(item);
      else
        for (const key in value)
          this.addValue(key).addValue((value as Record<string, unknown>)[key]);
      this.stir(CLOSING);
      return this;
    }
    const text = String(value);
    this.stir(typeof value === 'string' ? text.length : WORD);
    for (let at = 0; at < text.length; at++) this.stir(text.charCodeAt(at));
    return this;
  }

  private stir(word: number): void {
    const high = Math.imul(this.high ^ word, 0x9e3779b1);
    const low = Math.imul(this.low ^ word, 0x85ebca6b);
    this.high = high ^ (high >>> 15);
    this.low = ((low ^ (low >>> 13)) + high) | 0;
  }
}

const NUMBER = new Float64Array(1);
const HALVES = new Int32Array(NUMBER.buffer);
const CONTAINERS: readonly unknown[] = [Array, Object, Set, Map];
const [WORD, CLOSING, OPENING] = [-1, -2, -3];

/** Sums up a list of numbers in 53 bits. */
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

  /** Plain values, arrays, Sets, Maps, and what says with `toJSON` what stands for it. It throws for anything whose contents it cannot see. */
  addValue(value: unknown): this {
    if (typeof value === 'number') return this.add(value);
    if (Object(value) === value) return this.addContents(value as object);
    const text = String(value);
    this.stir(typeof value === 'string' ? text.length : WORD);
    for (let at = 0; at < text.length; at++) this.stir(text.charCodeAt(at));
    return this;
  }

  private addContents(value: object): this {
    if ('toJSON' in value && typeof value.toJSON === 'function' && !(value instanceof Date))
      return this.addValue(value.toJSON());
    const kind = CONTAINERS.indexOf(value.constructor);
    if (kind === -1) throw new TypeError(`A ${value.constructor.name} cannot be hashed`);
    this.stir(OPENING - kind);
    const items = Symbol.iterator in value ? (value as Iterable<unknown>) : Object.entries(value);
    for (const item of items) this.addValue(item);
    this.stir(CLOSING);
    return this;
  }

  private stir(word: number): void {
    const high = Math.imul(this.high ^ word, 0x9e3779b1);
    const low = Math.imul(this.low ^ word, 0x85ebca6b);
    this.high = high ^ (high >>> 15);
    this.low = ((low ^ (low >>> 13)) + high) | 0;
  }
}

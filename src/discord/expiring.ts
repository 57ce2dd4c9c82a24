/** A map whose entries go after a fixed time, so that it stays as small as the traffic. */
export class Expiring<Value> {
  private readonly entries = new Map<string, { readonly value: Value; readonly until: number }>();

  constructor(
    private readonly lifeMs: number,
    private readonly now: () => number,
  ) {}

  get(key: string): Value | undefined {
    const entry = this.entries.get(key);
    return entry !== undefined && entry.until > this.now() ? entry.value : undefined;
  }

  /** `until` may cut its life short. */
  set(key: string, value: Value, until = this.now() + this.lifeMs): void {
    const now = this.now();
    // A map keeps the order of insertion, which is here nearly the order of expiry.
    this.entries.delete(key);
    for (const [oldKey, old] of this.entries) {
      if (old.until > now) break;
      this.entries.delete(oldKey);
    }
    this.entries.set(key, { value, until });
  }

  delete(key: string): void {
    this.entries.delete(key);
  }
}

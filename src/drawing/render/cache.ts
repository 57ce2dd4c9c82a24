export const MEGABYTE = 2 ** 20;

// About what V8 spends on a map entry, its key and a typed array, besides their contents.
const ENTRY_BYTES = 320;
// Finding the oldest entry of a Map is slow after many deletions, so they go in batches.
const SHARE_KEPT = 0.95;

/** Forgets what was used longest ago, to stay within a number of bytes. */
export class Cache<T> {
  private readonly entries = new Map<string, { key: string; value: T; bytes: number }>();
  private bytes = 0;

  constructor(
    private readonly capacity: number,
    private readonly sizeOf: (value: T) => number = () => 0,
  ) {}

  get(key: string): T | undefined {
    const entry = this.entries.get(key);
    if (entry === undefined) return undefined;
    this.entries.delete(key);
    this.entries.set(entry.key, entry);
    return entry.value;
  }

  set(key: string, value: T): T {
    const bytes = ENTRY_BYTES + key.length + this.sizeOf(value);
    this.bytes += bytes - (this.entries.get(key)?.bytes ?? 0);
    this.entries.set(key, { key, value, bytes });
    if (this.bytes > this.capacity) this.trim();
    return value;
  }

  obtain(key: string, make: () => T): T {
    return this.get(key) ?? this.set(key, make());
  }

  private trim(): void {
    for (const { key, bytes } of this.entries.values()) {
      if (this.bytes <= this.capacity * SHARE_KEPT) return;
      this.entries.delete(key);
      this.bytes -= bytes;
    }
  }
}

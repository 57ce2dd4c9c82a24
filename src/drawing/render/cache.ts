export const MEGABYTE = 2 ** 20;

// About what V8 spends on a map entry, its key and a typed array, besides their contents.
const ENTRY_BYTES = 400;
// Finding the oldest entry of a Map is slow after many deletions, so they go in batches.
const SHARE_KEPT = 0.95;
// Moving an entry to the end of a Map makes garbage, so those still near the end stay put.
const SHARE_NEW = 0.2;

type Key = string | number;

interface Entry<T> {
  readonly value: T;
  readonly bytes: number;
  /** The value of `appended` when it last went to the end. */
  place: number;
}

/** Forgets what was used longest ago, to stay within a number of bytes. */
export class Cache<T> {
  private readonly entries = new Map<Key, Entry<T>>();
  private bytes = 0;
  private appended = 0;

  constructor(
    private readonly capacity: number,
    private readonly sizeOf: (value: T) => number = () => 0,
  ) {}

  get(key: Key): T | undefined {
    const entry = this.entries.get(key);
    if (entry === undefined) return undefined;
    if (this.appended - entry.place > this.capacity * SHARE_NEW) this.append(key, entry);
    return entry.value;
  }

  set(key: Key, value: T): T {
    const bytes = ENTRY_BYTES + String(key).length + this.sizeOf(value);
    this.bytes += bytes - (this.entries.get(key)?.bytes ?? 0);
    this.append(key, { value, bytes, place: 0 });
    if (this.bytes > this.capacity) this.trim();
    return value;
  }

  obtain(key: Key, make: () => T): T {
    return this.get(key) ?? this.set(key, make());
  }

  private append(key: Key, entry: Entry<T>): void {
    this.appended += entry.bytes;
    entry.place = this.appended;
    this.entries.delete(key);
    this.entries.set(key, entry);
  }

  private trim(): void {
    for (const [key, { bytes }] of this.entries) {
      if (this.bytes <= this.capacity * SHARE_KEPT) return;
      this.entries.delete(key);
      this.bytes -= bytes;
    }
  }
}

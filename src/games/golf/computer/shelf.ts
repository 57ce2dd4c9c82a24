/** Keeps what was used last, up to a number of megabytes. */
export class Shelf<Item> {
  readonly #items = new Map<string, { readonly item: Item; readonly bytes: number }>();
  #bytes = 0;

  constructor(private readonly megabytes: number) {}

  get(key: string): Item | undefined {
    const entry = this.#items.get(key);
    if (entry) this.put(key, entry.item, entry.bytes);
    return entry?.item;
  }

  put(key: string, item: Item, bytes: number): Item {
    this.#drop(key);
    this.#items.set(key, { item, bytes });
    this.#bytes += bytes;
    for (const oldest of this.#items.keys()) {
      if (this.#bytes <= this.megabytes * 2 ** 20) break;
      this.#drop(oldest);
    }
    return item;
  }

  #drop(key: string): void {
    this.#bytes -= this.#items.get(key)?.bytes ?? 0;
    this.#items.delete(key);
  }
}

export function once<Key, Value>(known: Map<Key, Value>, key: Key, make: () => Value): Value {
  const value = known.get(key) ?? make();
  known.set(key, value);
  return value;
}

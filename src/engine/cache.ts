import type { LRUCache } from 'lru-cache';

export const MEGABYTE = 2 ** 20;

/** What the cache holds for the key, made first if it holds nothing. */
export function cached<Key extends {}, Value extends {}>(
  cache: Map<Key, Value> | LRUCache<Key, Value>,
  key: Key,
  make: () => NoInfer<Value>,
): Value {
  let value = cache.get(key);
  if (value === undefined) {
    value = make();
    cache.set(key, value);
  }
  return value;
}

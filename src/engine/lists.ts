/** An item that the caller knows to be there; a missing one is a bug. */
export function itemAt<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} among ${items.length}`);
  return item;
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function chunks<T>(items: readonly T[], size: number): T[][] {
  return range(Math.ceil(items.length / size)).map((n) => items.slice(n * size, (n + 1) * size));
}

/** The first of the items that cost least. */
export function cheapest<T>(items: readonly T[], cost: (item: T) => number): T {
  const costs = items.map(cost);
  return itemAt(items, costs.indexOf(Math.min(...costs)));
}

/** Throws where two share a name, since one would hide the other. */
export function byName<T>(
  what: string,
  entries: readonly (readonly [string, T])[],
): Map<string, T> {
  const twice = entries.find(
    ([name], index) => entries.findIndex(([other]) => other === name) < index,
  );
  if (twice) throw new Error(`Two ${what} are named "${twice[0]}"`);
  return new Map(entries);
}

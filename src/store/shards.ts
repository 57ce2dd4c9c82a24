/** The shards that this process runs. A game belongs to its server's; with no server, to shard 0. */
export interface Shards {
  readonly count: number;
  readonly ids: readonly number[];
}

export const ONE_SHARD: Shards = { count: 1, ids: [0] };

/** Discord's own formula. */
export function owns({ count, ids }: Shards, guildId: string | null): boolean {
  if (ids.length === count) return true;
  return ids.includes(guildId === null ? 0 : Number((BigInt(guildId) >> 22n) % BigInt(count)));
}

/** The same as a condition in SQL, on a column that holds a server's id. */
export function ownedWhere({ count, ids }: Shards, column = 'guild_id'): string {
  return `coalesce(CAST(${column} AS INTEGER) >> 22, 0) % ${count} IN (${ids.join()})`;
}

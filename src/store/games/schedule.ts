import { ownedWhere, type Shards } from '../shards.js';
import type { Sql } from '../sqlite/sql.js';

/** When each of this process's games next needs attention, and when the bot was last there to give it. */
export class Schedule {
  constructor(
    private readonly sql: Sql,
    private readonly shards: Shards,
  ) {}

  due(now: number, most: number): string[] {
    return this.sql
      .all<{ id: string }>(
        `SELECT id FROM games WHERE due_at <= @now AND ${ownedWhere(this.shards)} ORDER BY due_at LIMIT @most`,
        { now, most },
      )
      .map(({ id }) => id);
  }

  /** Leaves the game itself alone, since it may be one that cannot be read. */
  putOff(id: string, until: number): void {
    this.sql.run('UPDATE games SET due_at = @until WHERE id = @id AND due_at IS NOT NULL', {
      id,
      until,
    });
  }

  /** Moves every deadline and expiry, but not midnight. A table that shows a deadline falls behind by it. */
  extendAll(by: number): void {
    this.sql.run(
      `UPDATE games SET due_at = due_at + @by, deadline = deadline + @by, active_at = active_at + @by,
         revision = revision + (deadline IS NOT NULL)
       WHERE due_at IS NOT NULL AND day IS NULL AND ${ownedWhere(this.shards)}`,
      { by },
    );
    this.sql.run(
      `UPDATE guilds SET removed_at = removed_at + @by
       WHERE removed_at IS NOT NULL AND ${ownedWhere(this.shards, 'id')}`,
      { by },
    );
  }

  /** A shard that is new since the count changed goes by the others' beats. */
  lastHeartbeat(): number | undefined {
    const own = `max(at) FILTER (WHERE shard IN (${this.shards.ids.join()}))`;
    const sql = `SELECT coalesce(${own}, min(at)) AS at FROM heartbeats`;
    return this.sql.get<{ at: number | null }>(sql)?.at ?? undefined;
  }

  beat(at: number): void {
    const { ids, count } = this.shards;
    this.sql.run('DELETE FROM heartbeats WHERE shard >= @count', { count });
    for (const shard of ids)
      this.sql.run('INSERT OR REPLACE INTO heartbeats (shard, at) VALUES (@shard, @at)', {
        shard,
        at,
      });
  }
}

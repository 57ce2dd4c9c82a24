import type { Sql } from './sql.js';

/** When each game next needs attention, and when the bot was last there to give it. */
export class Schedule {
  constructor(private readonly sql: Sql) {}

  due(now: number, most: number): string[] {
    return this.sql
      .all<{ id: string }>(
        'SELECT id FROM games WHERE due_at <= @now ORDER BY due_at LIMIT @most',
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

  /** Moves every deadline and expiry on, but not midnight. A table that shows a deadline falls behind by it. */
  extendAll(by: number): void {
    this.sql.run(
      `UPDATE games SET due_at = due_at + @by, deadline = deadline + @by, active_at = active_at + @by,
         revision = revision + (deadline IS NOT NULL)
       WHERE due_at IS NOT NULL AND day IS NULL`,
      { by },
    );
  }

  lastHeartbeat(): number | undefined {
    return this.sql.get<{ at: number }>('SELECT at FROM heartbeats WHERE shard = 0')?.at;
  }

  beat(at: number): void {
    this.sql.run('INSERT OR REPLACE INTO heartbeats (shard, at) VALUES (0, @at)', { at });
  }
}

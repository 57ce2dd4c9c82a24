import type { Sql } from '../sqlite/sql.js';

const OPEN = `status IN ('lobby', 'playing')`;

/** Which channel or forum each game's thread is in. */
export class Threads {
  constructor(private readonly sql: Sql) {}

  /** It reads first, so that a thread already on record takes no lock. */
  noteParent(channelId: string, parentId: string): void {
    const where = `channel_id = @channelId AND ${OPEN} AND parent_id IS NULL`;
    if (this.sql.get(`SELECT 1 FROM games WHERE ${where}`, { channelId }))
      this.sql.run(`UPDATE games SET parent_id = @parentId WHERE ${where}`, {
        channelId,
        parentId,
      });
  }

  gamesOpenUnder(parentId: string): string[] {
    return this.sql
      .all<{ id: string }>(`SELECT id FROM games WHERE parent_id = @parentId AND ${OPEN}`, {
        parentId,
      })
      .map(({ id }) => id);
  }
}

import type { Sql } from './sqlite/sql.js';

/** What a server has made for a game, such as a map or a course. */
export interface Creation {
  readonly id: string;
  readonly guildId: string;
  readonly kind: string;
  readonly name: string;
  /** A `draft` is not yet confirmed. Of a `retired` one only the name is left, for its boards. */
  readonly status: 'draft' | 'kept' | 'retired';
  /** Who added it. */
  readonly userId: string | null;
}

/** Who designed one part of it. */
export interface Credit {
  readonly part: number;
  readonly userId: string;
  readonly name: string;
}

const SELECT =
  'SELECT id, guild_id AS guildId, kind, name, status, user_id AS userId FROM creations';

/** Every question names the server, so that one never sees another's. */
export class Creations {
  constructor(private readonly sql: Sql) {}

  byId(guildId: string | null, id: string): Creation | undefined {
    return this.sql.get(`${SELECT} WHERE guild_id = @guildId AND id = @id`, { guildId, id });
  }

  /** Oldest first. */
  kept(guildId: string | null, kind: string): Creation[] {
    const where = `guild_id = @guildId AND kind = @kind AND status = 'kept'`;
    return this.sql.all(`${SELECT} WHERE ${where} ORDER BY created_at, rowid`, { guildId, kind });
  }

  /** Those that have boards: the kept ones, and then retired ones that were played. */
  withBoards(guildId: string | null): Creation[] {
    return this.sql.all(
      `${SELECT} WHERE guild_id = @guildId AND (status = 'kept' OR status = 'retired' AND EXISTS
         (SELECT 1 FROM standings WHERE circle = @guildId AND kind = creations.kind AND map = id))
       ORDER BY status, created_at`,
      { guildId },
    );
  }

  contentOf({ id }: Creation): unknown {
    const row = this.sql.get<{ content: string }>('SELECT content FROM creations WHERE id = @id', {
      id,
    });
    return JSON.parse(row?.content ?? 'null');
  }

  creditsOf({ id }: Creation): Credit[] {
    return this.sql.all(
      'SELECT part, user_id AS userId, name FROM credits WHERE creation_id = @id',
      { id },
    );
  }

  save(creation: Creation, content: unknown, now: number, credits: readonly Credit[] = []): void {
    this.sql.run(
      'INSERT OR REPLACE INTO creations VALUES (@id, @guildId, @kind, @name, @content, @status, @userId, @now)',
      { ...creation, content: JSON.stringify(content), now },
    );
    for (const credit of credits)
      this.sql.run('INSERT INTO credits VALUES (@id, @part, @userId, @name)', {
        id: creation.id,
        ...credit,
      });
  }

  rename({ id }: Creation, name: string): void {
    this.sql.run('UPDATE creations SET name = @name WHERE id = @id', { id, name });
  }

  retire({ id }: Creation): void {
    this.sql.run(
      `UPDATE creations SET status = 'retired', content = 'null', user_id = NULL WHERE id = @id`,
      { id },
    );
  }

  remove({ id }: Creation): void {
    this.sql.run('DELETE FROM creations WHERE id = @id', { id });
  }

  forgetDraftsOf(guildId: string, userId: string): void {
    const where = `guild_id = @guildId AND user_id = @userId AND status = 'draft'`;
    this.sql.run(`DELETE FROM creations WHERE ${where}`, { guildId, userId });
  }

  forgetDraftsBefore(at: number): void {
    this.sql.run(`DELETE FROM creations WHERE status = 'draft' AND created_at < @at`, { at });
  }
}

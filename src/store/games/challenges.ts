import type { Sql } from '../sqlite/sql.js';

/** One person's invitation to another. */
export interface Invitation {
  readonly id: string;
  readonly kind: string;
  readonly guildId: string | null;
  readonly locale: string;
  readonly userId: string;
  readonly name: string;
  readonly username: string;
  readonly rivalId: string;
  readonly lapsesAt: number;
}

const SELECT = `SELECT id, kind, guild_id AS guildId, locale, user_id AS userId, name, username,
  rival_id AS rivalId, lapses_at AS lapsesAt FROM challenges`;

/** The challenges that have had no answer yet. */
export class Challenges {
  constructor(private readonly sql: Sql) {}

  byId(id: string, now: number): Invitation | undefined {
    return this.sql.get(`${SELECT} WHERE id = @id AND lapses_at > @now`, { id, now });
  }

  madeBy(userId: string, now: number): Invitation[] {
    return this.sql.all(`${SELECT} WHERE user_id = @userId AND lapses_at > @now`, { userId, now });
  }

  save(challenge: Invitation): void {
    this.sql.run(
      `INSERT OR REPLACE INTO challenges
       VALUES (@id, @kind, @guildId, @locale, @userId, @name, @username, @rivalId, @lapsesAt)`,
      { ...challenge },
    );
  }

  remove(id: string): void {
    this.sql.run('DELETE FROM challenges WHERE id = @id', { id });
  }

  forgetBefore(now: number): void {
    this.sql.run('DELETE FROM challenges WHERE lapses_at <= @now', { now });
  }
}

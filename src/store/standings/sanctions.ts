import type { Sql } from '../sqlite/sql.js';

/** A finished game, as a manager picks it out. */
export interface Match {
  readonly id: string;
  readonly kind: string;
  readonly channelId: string | null;
  readonly finishedAt: number;
}

const MATCHES = `SELECT id, kind, channel_id AS channelId, updated_at AS finishedAt FROM games
  WHERE guild_id = @guildId AND status = 'finished'`;

/** The results and the people that a server's managers have taken off its boards. */
export class Sanctions {
  constructor(private readonly sql: Sql) {}

  match(guildId: string, id: string): Match | undefined {
    return this.sql.get(`${MATCHES} AND id = @id`, { guildId, id });
  }

  /** Latest first. */
  matches(guildId: string, struck: boolean, most: number): Match[] {
    const latest = 'ORDER BY updated_at DESC, rowid DESC LIMIT @most';
    const given = { guildId, struck: Number(struck), most };
    return this.sql.all(`${MATCHES} AND struck = @struck ${latest}`, given);
  }

  isStruck(id: string): boolean {
    return this.sql.get('SELECT 1 FROM games WHERE id = @id AND struck', { id }) !== undefined;
  }

  setStruck(id: string, struck: boolean): void {
    this.sql.run('UPDATE games SET struck = @struck WHERE id = @id', {
      id,
      struck: Number(struck),
    });
  }

  isBanned(guildId: string | null, userId: string | null): boolean {
    const where = 'user_id = @userId AND guild_id = @guildId';
    return this.sql.get(`SELECT 1 FROM bans WHERE ${where}`, { guildId, userId }) !== undefined;
  }

  /** The daily board needs no recount, since nobody's place there depends on another's. */
  ban(guildId: string, userId: string): void {
    const who = { guildId, userId };
    this.sql.run('INSERT OR IGNORE INTO bans VALUES (@userId, @guildId)', who);
    this.sql.run('DELETE FROM daily_standings WHERE user_id = @userId AND circle = @guildId', who);
  }

  unban(guildId: string, userId: string): void {
    const who = { guildId, userId };
    this.sql.run('DELETE FROM bans WHERE user_id = @userId AND guild_id = @guildId', who);
    this.sql.run(
      `INSERT INTO daily_counter
       SELECT guild_id, game_id, daily_entries.name FROM seats JOIN daily_entries USING (game_id)
       WHERE user_id = @userId AND guild_id = @guildId ORDER BY day`,
      who,
    );
  }
}

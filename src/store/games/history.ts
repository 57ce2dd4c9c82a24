import type { Sql } from '../sqlite/sql.js';
import type { Session } from './session.js';

/** Enough of a finished game to say who may see it. */
export type Finished = Pick<
  Session,
  | 'id'
  | 'kind'
  | 'guildId'
  | 'channelId'
  | 'cardChannelId'
  | 'day'
  | 'tournamentId'
  | 'seed'
  | 'updatedAt'
>;

/** How far back a history goes. An older game still opens from its result. */
const MOST = 1000;
const COLUMNS = `id, games.kind, games.guild_id AS guildId, channel_id AS channelId,
  card_channel_id AS cardChannelId, games.day, tournament_id AS tournamentId, seed,
  updated_at AS updatedAt`;
const LATEST = `ORDER BY updatedAt DESC, id LIMIT ${MOST}`;

/** Finished games, the latest first. */
export class History {
  constructor(private readonly sql: Sql) {}

  /** With the daily challenges that were opened there. */
  ofGuild(guildId: string): Finished[] {
    const dailies = `SELECT game_id FROM daily_entries WHERE guild_id = @guildId ORDER BY day DESC LIMIT ${MOST}`;
    return this.sql.all(
      `SELECT * FROM (SELECT ${COLUMNS} FROM games WHERE guild_id = @guildId AND status = 'finished' ${LATEST})
       UNION ALL SELECT ${COLUMNS} FROM games WHERE status = 'finished' AND id IN (${dailies}) ${LATEST}`,
      { guildId },
    );
  }

  /** In a server, or with `null` outside any. */
  ofPerson(guildId: string | null, userId: string): Finished[] {
    return this.sql.all(
      `SELECT ${COLUMNS} FROM seats CROSS JOIN games ON id = game_id
       WHERE user_id = @userId AND status = 'finished' AND (games.guild_id IS @guildId
         OR EXISTS (SELECT 1 FROM daily_entries WHERE game_id = id AND guild_id = @guildId)) ${LATEST}`,
      { guildId, userId },
    );
  }

  hasSeat(id: string, userId: string): boolean {
    const sql = 'SELECT 1 FROM seats WHERE game_id = @id AND user_id = @userId';
    return this.sql.get(sql, { id, userId }) !== undefined;
  }

  /** Of the games that this person is still playing. */
  seedsOpenTo(userId: string): string[] {
    return this.sql
      .all<{ seed: string }>(
        `SELECT seed FROM seats CROSS JOIN games ON id = game_id
         WHERE user_id = @userId AND departure IS NULL AND status = 'playing'`,
        { userId },
      )
      .map(({ seed }) => seed);
  }

  /** Whether another table of a game's tournament still plays its dice. */
  isStillDealt({ guildId, tournamentId, seed }: Finished): boolean {
    const where = `guild_id = @guildId AND status IN ('lobby', 'playing')
      AND tournament_id = @tournamentId AND seed = @seed`;
    return (
      tournamentId !== null &&
      this.sql.get(`SELECT 1 FROM games WHERE ${where}`, { guildId, tournamentId, seed }) !==
        undefined
    );
  }
}

import type { Sql } from './sql.js';

interface PlayedRow {
  readonly options: string;
  readonly moves: string;
}

const OWN_GAMES = 'SELECT game_id FROM seats WHERE user_id = @userId';

/** All that is stored about one person. */
export class People {
  constructor(private readonly sql: Sql) {}

  /** Their own seats, results and moves: nobody else's, and never a seed. */
  dataOf(userId: string): object[] {
    const rows = this.sql.all<PlayedRow>(
      `SELECT id, games.kind AS game, games.guild_id AS serverId, channel_id AS channelId, status,
         strftime('%Y-%m-%dT%H:%M:%SZ', created_at / 1000, 'unixepoch') AS openedAt, games.options,
         seats.name, username, departure, misses, seats.assisted, place, score,
         (SELECT json_group_array(json(move) ORDER BY number) FROM moves
          WHERE moves.game_id = id AND moves.seat = seats.seat AND move IS NOT NULL) AS moves
       FROM seats JOIN games ON id = seats.game_id LEFT JOIN results USING (game_id, seat)
       WHERE seats.user_id = @userId ORDER BY created_at`,
      { userId },
    );
    return rows.map((row) => ({
      ...row,
      options: JSON.parse(row.options),
      moves: JSON.parse(row.moves),
    }));
  }

  /** Games that they shared stay whole for the others, with their seat nameless. */
  erase(userId: string): void {
    this.sql.run(
      `DELETE FROM games WHERE id IN (${OWN_GAMES}) AND NOT EXISTS
         (SELECT 1 FROM seats WHERE game_id = id AND user_id != @userId)`,
      { userId },
    );
    this.sql.run(
      `UPDATE results SET user_id = NULL, name = ''
       WHERE game_id IN (${OWN_GAMES}) AND user_id = @userId`,
      { userId },
    );
    this.sql.run(
      `UPDATE seats SET user_id = NULL, name = '', username = '' WHERE user_id = @userId`,
      { userId },
    );
  }
}

import type { Sql } from './sqlite/sql.js';
import { TOTALS } from './standings/totals.js';

interface PlayedRow {
  readonly options: string;
  readonly moves: string;
  readonly feats: string | null;
  readonly dailyBoards: string;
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
         counted_score AS countedScore, rating_before AS ratingBefore, rating_after AS ratingAfter,
         feats,
         (SELECT json_group_array(json_object('serverId', entry.guild_id, 'name', entry.name))
          FROM daily_entries AS entry WHERE entry.game_id = id) AS dailyBoards,
         (SELECT json_group_array(json(move) ORDER BY number) FROM moves
          WHERE moves.game_id = id AND moves.seat = seats.seat AND move IS NOT NULL) AS moves
       FROM seats JOIN games ON id = seats.game_id LEFT JOIN results USING (game_id, seat)
       WHERE seats.user_id = @userId ORDER BY created_at, games.rowid`,
      { userId },
    );
    return rows.map((row) => ({
      ...row,
      options: JSON.parse(row.options),
      moves: JSON.parse(row.moves),
      feats: JSON.parse(row.feats ?? '{}'),
      dailyBoards: JSON.parse(row.dailyBoards),
    }));
  }

  /** Their totals and ratings on every board. */
  standingsOf(userId: string): object[] {
    const scope = `iif(circle = '@' || user_id, NULL, circle) AS serverId, kind AS game, period,
      iif(since = 0, NULL, date(since * 86400, 'unixepoch')) AS since`;
    return [
      `SELECT ${scope}, nullif(map, '') AS map, ${TOTALS} FROM standings`,
      `SELECT ${scope}, 'daily' AS board, name, games, finished, mean FROM daily_standings`,
    ].flatMap((rows) => this.sql.all<object>(`${rows} WHERE user_id = @userId`, { userId }));
  }

  /** Games that they shared stay whole for the others, with their seat nameless. */
  erase(userId: string): void {
    this.sql.run('DELETE FROM long_ids WHERE instr(id, @userId)', { userId });
    this.sql.run('DELETE FROM standings WHERE user_id = @userId', { userId });
    this.sql.run('DELETE FROM daily_standings WHERE user_id = @userId', { userId });
    this.sql.run(
      `DELETE FROM games WHERE id IN (${OWN_GAMES}) AND NOT EXISTS
         (SELECT 1 FROM seats WHERE game_id = id AND user_id != @userId)`,
      { userId },
    );
    this.sql.run(
      `UPDATE results SET user_id = NULL, name = '', feats = NULL, rating_before = NULL,
         rating_after = NULL, provisional = NULL, game_number = NULL
       WHERE game_id IN (${OWN_GAMES}) AND user_id = @userId`,
      { userId },
    );
    this.sql.run(
      `UPDATE seats SET user_id = NULL, name = '', username = '' WHERE user_id = @userId`,
      { userId },
    );
  }
}

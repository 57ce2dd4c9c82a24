import type { Sql } from './sqlite/sql.js';
import { TOTALS } from './standings/totals.js';

interface PlayedRow {
  readonly options: string;
  readonly moves: string;
  readonly feats: string | null;
  readonly dailyBoards: string;
  readonly sharedIn: string;
}

const OWN_GAMES = 'SELECT game_id FROM seats WHERE user_id = @userId';

const timeOf = (column: string): string =>
  `strftime('%Y-%m-%dT%H:%M:%fZ', ${column} / 1000.0, 'unixepoch')`;

/** All that is stored about one person. */
export class People {
  constructor(private readonly sql: Sql) {}

  /** Their own seats, results and moves: nobody else's, and never a seed. */
  dataOf(userId: string): object[] {
    const rows = this.sql.all<PlayedRow>(
      `SELECT id, games.kind AS game, games.guild_id AS serverId, channel_id AS channelId, status,
         ${timeOf('created_at')} AS openedAt, ${timeOf('finished_at')} AS finishedAt,
         date(day * 86400, 'unixepoch') AS dailyOf, json_remove(games.options, '$.carried') AS options, pace, seat = host_seat AS host,
         seats.name, username, departure, left_early AS leftEarly, played_out AS playedOut, late, misses,
         seats.assisted, place, score, struck, counted_score AS countedScore,
         rating_before AS ratingBefore, rating_after AS ratingAfter, feats, choice_cost AS choiceCost,
         (SELECT json_group_array(json_object('serverId', entry.guild_id, 'name', entry.name))
          FROM daily_entries AS entry WHERE entry.game_id = id) AS dailyBoards,
         (SELECT json_group_array(share.channel_id) FROM daily_shares AS share
          WHERE share.game_id = id) AS sharedIn,
         (SELECT json_group_array(json_set(coalesce(move, json_object('kind', moves.kind)),
            '$.madeAt', ${timeOf('made_at')}) ORDER BY number)
          FROM moves WHERE moves.game_id = id AND moves.seat = seats.seat) AS moves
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
      sharedIn: JSON.parse(row.sharedIn),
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

  /** All that is stored about them, by the name that it has in their file. */
  fileOn(userId: string): Readonly<Record<string, readonly object[]>> {
    const rows = (sql: string): object[] => this.sql.all<object>(sql, { userId });
    return {
      games: this.dataOf(userId),
      standings: this.standingsOf(userId),
      names: rows(
        `SELECT nullif(circle, '@' || user_id) AS serverId, name FROM names WHERE user_id = @userId`,
      ),
      settings: rows(
        `SELECT key AS name, iif(type = 'text', value, type) AS value FROM preferences, json_each(chosen)
         WHERE user_id = @userId`,
      ),
      boardBans: rows('SELECT guild_id AS serverId FROM bans WHERE user_id = @userId'),
      skippedDays: rows(
        `SELECT date(day * 86400, 'unixepoch') AS day FROM skipped_days WHERE circle = '@' || @userId`,
      ),
      tournaments: rows(
        `SELECT id, guild_id AS serverId, kind AS game, tournaments.name AS tournament, status,
           entrants.name, username, withdrawn, champion
         FROM entrants JOIN tournaments ON id = tournament_id WHERE user_id = @userId`,
      ),
      tournamentRounds: rows(
        `SELECT tournament_id AS tournamentId, round, game_id AS gameId, score
         FROM entrants JOIN seatings USING (tournament_id) WHERE user_id = @userId AND entrant = number`,
      ),
      mapsAndCourses: rows(
        `SELECT guild_id AS serverId, kind AS game, name, status, content, ${timeOf('created_at')} AS addedAt
         FROM creations WHERE user_id = @userId`,
      ),
      holesDesigned: rows(
        `SELECT guild_id AS serverId, creations.name AS course, part + 1 AS hole, credits.name
         FROM credits JOIN creations ON id = creation_id WHERE credits.user_id = @userId`,
      ),
      waitingFor: rows(
        'SELECT game_id AS rematchOf, name, username FROM waiting_list WHERE user_id = @userId',
      ),
      challenges: rows(
        `SELECT kind AS game, guild_id AS serverId, iif(user_id = @userId, name, NULL) AS madeAs,
           ${timeOf('lapses_at')} AS lapsesAt FROM challenges WHERE @userId IN (user_id, rival_id)`,
      ),
      lobbiesLeft: rows(
        `SELECT games.id, value ->> 'name' AS name, value ->> 'username' AS username,
           value ->> 'departure' AS departure
         FROM games, json_each(departed) WHERE departed != '[]' AND value ->> 'userId' = @userId`,
      ),
    };
  }

  /** Games that they shared stay whole for the others, with their seat nameless. */
  erase(userId: string): void {
    // Their ban goes with them, but beating them must still count for nothing in a recount.
    this.sql.run(
      `UPDATE seats SET left_early = 1 WHERE user_id = @userId AND EXISTS
         (SELECT 1 FROM games JOIN bans USING (guild_id) WHERE id = game_id AND bans.user_id = @userId)`,
      { userId },
    );
    this.sql.run('DELETE FROM long_ids WHERE instr(id, @userId)', { userId });
    this.sql.run('DELETE FROM challenges WHERE @userId IN (user_id, rival_id)', { userId });
    this.sql.run(`DELETE FROM skipped_days WHERE circle = '@' || @userId`, { userId });
    this.sql.run(
      `DELETE FROM entrants WHERE user_id = @userId AND NOT EXISTS
         (SELECT 1 FROM seatings WHERE tournament_id = entrants.tournament_id AND entrant = number)`,
      { userId },
    );
    this.sql.run(
      `UPDATE entrants SET user_id = NULL, name = '', username = '', withdrawn = 1 WHERE user_id = @userId`,
      { userId },
    );
    this.sql.run(`DELETE FROM creations WHERE user_id = @userId AND status = 'draft'`, { userId });
    this.sql.run('UPDATE creations SET user_id = NULL WHERE user_id = @userId', { userId });
    for (const table of [
      'standings',
      'daily_standings',
      'names',
      'bans',
      'latest_solos',
      'preferences',
      'waiting_list',
      'credits',
    ])
      this.sql.run(`DELETE FROM ${table} WHERE user_id = @userId`, { userId });
    this.sql.run(
      `DELETE FROM games WHERE id IN (${OWN_GAMES}) AND NOT EXISTS
         (SELECT 1 FROM seats WHERE game_id = id AND user_id != @userId)`,
      { userId },
    );
    this.sql.run(
      `UPDATE results SET user_id = NULL, name = '', feats = NULL, rating_before = NULL,
         rating_after = NULL, provisional = NULL, game_number = NULL, choice_cost = NULL
       WHERE game_id IN (${OWN_GAMES}) AND user_id = @userId`,
      { userId },
    );
    this.sql.run(
      `UPDATE seats SET user_id = NULL, name = '', username = '' WHERE user_id = @userId`,
      { userId },
    );
  }
}

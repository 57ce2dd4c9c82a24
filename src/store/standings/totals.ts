import type { BestScore } from '../../engine/engine.js';
import { signOf } from '../../engine/places.js';
import type { Sql } from '../sqlite/sql.js';

/** A server, or one person's direct messages. */
export type Circle = { readonly guildId: string } | { readonly userId: string };

/** Only the daily challenge has totals for a `day`. */
export type Period = 'all' | 'month' | 'week' | 'day';

/** The games that one set of totals is made from. */
export interface Scope {
  readonly circle: Circle;
  readonly kind: string;
  readonly bestScore: BestScore;
  readonly map: string | null;
  readonly period: Period;
  /** The period's first day, counted from 1970. */
  readonly since: number;
}

export interface Totals {
  readonly userId: string;
  readonly name: string;
  readonly games: number;
  readonly wins: number;
  /** How many scores can be compared, leaving out the hinted and the abandoned. */
  readonly scores: number;
  readonly scoreSum: number;
  /** Those that are left out. */
  readonly hintedScores: number;
  readonly hintedSum: number;
  readonly best: number | null;
  readonly mean: number | null;
  readonly ratedGames: number;
  readonly mu: number;
  readonly sigma: number;
  /** Absent until a game has been rated. */
  readonly rating: number | null;
  readonly provisional: 0 | 1;
}

export const TOTALS = `user_id AS userId, name, games, wins, scores, score_sum AS scoreSum,
  hinted_scores AS hintedScores, hinted_sum AS hintedSum, best, mean, rated_games AS ratedGames,
  mu, sigma, rating, provisional`;

export const IN_PERIOD =
  'circle = @circle AND kind = @kind AND period = @period AND since = @since';
export const IN_SCOPE = `${IN_PERIOD} AND map = @map`;

export function circleKey(circle: Circle): string {
  return 'guildId' in circle ? circle.guildId : `@${circle.userId}`;
}

export function scopeKey(scope: Scope): Record<keyof Scope, string | number> {
  return { ...scope, circle: circleKey(scope.circle), map: scope.map ?? '' };
}

/** Each person's running totals. */
export class Standings {
  constructor(private readonly sql: Sql) {}

  of(scope: Scope, userId: string): Totals | undefined {
    return this.sql.get(`SELECT ${TOTALS} FROM standings WHERE ${IN_SCOPE} AND user_id = @userId`, {
      ...scopeKey(scope),
      userId,
    });
  }

  hasAny(scope: Scope): boolean {
    return this.sql.get(`SELECT 1 FROM standings WHERE ${IN_SCOPE}`, scopeKey(scope)) !== undefined;
  }

  save(scope: Scope, totals: Totals): void {
    this.sql.run(
      `INSERT OR REPLACE INTO standings (circle, kind, map, period, since, user_id, name, games,
         wins, scores, score_sum, hinted_scores, hinted_sum, best, mean, rated_games, mu, sigma,
         rating, provisional, wins_order, mean_order, rating_order)
       VALUES (@circle, @kind, @map, @period, @since, @userId, @name, @games,
         @wins, @scores, @scoreSum, @hintedScores, @hintedSum, @best, @mean, @ratedGames, @mu, @sigma,
         @rating, @provisional, -@wins, coalesce(@sign * @mean, 1e9), -@rating)`,
      { ...scopeKey(scope), ...totals, sign: signOf(scope.bestScore) },
    );
  }

  hasUncounted(): boolean {
    return this.sql.get('SELECT 1 FROM uncounted_games') !== undefined;
  }

  isRecounting(guildId: string | null): boolean {
    const waiting = 'uncounted_games CROSS JOIN games ON id = game_id WHERE guild_id IS @guildId';
    return this.sql.get(`SELECT 1 FROM ${waiting}`, { guildId }) !== undefined;
  }

  addUncounted(gameId: string): void {
    this.sql.run('INSERT INTO uncounted_games (game_id) VALUES (@gameId)', { gameId });
  }

  /** Empties a server's totals at one game, and lists its results to be counted again. */
  uncount(guildId: string, kind: string): void {
    const games = `SELECT id FROM games WHERE guild_id = @guildId AND status = 'finished' AND kind = @kind`;
    for (const statement of [
      'DELETE FROM standings WHERE circle = @guildId AND kind = @kind',
      `UPDATE results SET rating_before = NULL, rating_after = NULL, provisional = NULL, game_number = NULL
       WHERE guild_id = @guildId AND kind = @kind`,
      `DELETE FROM uncounted_games WHERE game_id IN (${games})`,
      `INSERT INTO uncounted_games (game_id) ${games} ORDER BY updated_at, rowid`,
    ])
      this.sql.run(statement, { guildId, kind });
  }

  /** Takes the game that has waited longest to be counted off the list. */
  takeUncounted(): string | undefined {
    return this.sql.get<{ id: string }>(
      `DELETE FROM uncounted_games WHERE position = (SELECT min(position) FROM uncounted_games)
       RETURNING game_id AS id`,
    )?.id;
  }
}

import type { Feats } from '../../engine/engine.js';
import type { Sql } from '../sqlite/sql.js';
import { type Circle, circleKey } from './totals.js';

/** One person at one game, in one circle. */
export interface Career {
  readonly circle: Circle;
  readonly kind: string;
  readonly userId: string;
}

export interface ScoreCount {
  readonly score: number;
  readonly games: number;
}

export interface HeadToHead {
  readonly ahead: number;
  readonly level: number;
  readonly behind: number;
}

export interface ChoiceCost {
  readonly gameId: string;
  readonly seat: number;
  /** `null` until it has been worked out. */
  readonly cost: number | null;
}

const OWN_RESULTS = `SELECT * FROM results
  WHERE guild_id IS @guildId AND kind = @kind AND user_id = @userId AND game_number IS NOT NULL
    AND (@owner IS NULL OR user_id = @owner)`;

/** What one person's results add up to, beyond their totals. */
export class Careers {
  constructor(private readonly sql: Sql) {}

  /** The rating before the first of the latest rated games, and after each. */
  ratings(career: Career, map: string | null, most: number): number[] {
    const games = this.sql
      .all<{ before: number; after: number }>(
        `SELECT rating_before AS before, rating_after AS after FROM (${OWN_RESULTS})
         WHERE map IS @map AND rating_after IS NOT NULL ORDER BY game_number DESC LIMIT @most`,
        { ...keyOf(career), map, most },
      )
      .reverse();
    return games.flatMap(({ before, after }, index) => (index === 0 ? [before, after] : after));
  }

  /** Lowest first. */
  spread(career: Career, map: string | null): ScoreCount[] {
    return this.sql.all(
      `SELECT counted_score AS score, count(*) AS games FROM (${OWN_RESULTS})
       WHERE map IS @map AND weight = 'score' AND NOT assisted AND ending = 'finished'
       GROUP BY 1 ORDER BY 1`,
      { ...keyOf(career), map },
    );
  }

  /** Of the games that they played to the end without a hint, the latest first. */
  choiceCosts(career: Career, map: string | null, most: number): ChoiceCost[] {
    return this.sql.all(
      `SELECT game_id AS gameId, seat, choice_cost AS cost FROM (${OWN_RESULTS})
       WHERE map IS @map AND NOT assisted AND ending = 'finished' ORDER BY game_number DESC LIMIT @most`,
      { ...keyOf(career), map, most },
    );
  }

  noteChoiceCost({ gameId, seat, cost }: ChoiceCost): void {
    this.sql.run(
      'UPDATE results SET choice_cost = @cost WHERE game_id = @gameId AND seat = @seat AND user_id IS NOT NULL',
      { gameId, seat, cost },
    );
  }

  feats(career: Career): Feats {
    const rows = this.sql.all<{ feat: string; times: number }>(
      `SELECT key AS feat, sum(value) AS times FROM (${OWN_RESULTS}), json_each(feats)
       WHERE NOT assisted GROUP BY key`,
      keyOf(career),
    );
    return Object.fromEntries(rows.map(({ feat, times }) => [feat, times]));
  }

  /** Whoever finished ahead with a hint gets nothing for it, and a walkover is in nobody's record. */
  headToHead(career: Career, rivalId: string): HeadToHead {
    const row = this.sql.get<HeadToHead>(
      `SELECT count(*) FILTER (WHERE own.place < rival.place AND NOT own.assisted) AS ahead,
         count(*) FILTER (WHERE own.place = rival.place) AS level,
         count(*) FILTER (WHERE own.place > rival.place AND NOT rival.assisted) AS behind
       FROM (${OWN_RESULTS}) AS own CROSS JOIN results AS rival USING (game_id)
       WHERE rival.user_id = @rivalId AND rival.game_number IS NOT NULL AND NOT EXISTS
         (SELECT 1 FROM seats WHERE game_id = own.game_id AND seat IN (own.seat, rival.seat) AND left_early)`,
      { ...keyOf(career), rivalId },
    );
    return row ?? { ahead: 0, level: 0, behind: 0 };
  }

  /** The days whose challenge they played to the end, earliest first. */
  dailyDays({ circle, kind, userId }: Career): number[] {
    return this.sql
      .all<{ since: number }>(
        `SELECT since FROM daily_standings INDEXED BY daily_standings_by_user
         WHERE user_id = @userId AND circle = @circle AND kind = @kind AND period = 'day'
           AND finished > 0 ORDER BY since`,
        { circle: circleKey(circle), kind, userId },
      )
      .map(({ since }) => since);
  }
}

function keyOf({ circle, kind, userId }: Career): Record<string, string | null> {
  return 'guildId' in circle
    ? { kind, userId, guildId: circle.guildId, owner: null }
    : { kind, userId, guildId: null, owner: circle.userId };
}

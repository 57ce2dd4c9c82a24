import type { Seat, Weight } from '../game/engine.js';
import type { Departure } from './session.js';
import type { Sql } from './sql.js';

export interface Result {
  readonly gameId: string;
  readonly seat: Seat;
  readonly kind: string;
  readonly guildId: string | null;
  readonly userId: string | null;
  readonly name: string;
  readonly place: number;
  readonly score: number;
  readonly map: string | null;
  readonly options: object;
  readonly ending: 'finished' | Departure;
  readonly assisted: boolean;
  readonly weight: Weight;
  /** How many people began the game. */
  readonly humans: number;
  readonly finishedAt: number;
}

export interface Totals {
  readonly userId: string;
  readonly name: string;
  readonly games: number;
  readonly wins: number;
  /** Absent until they have played a game whose score can be compared. */
  readonly mean: number | null;
  readonly best: number | null;
}

/** A server's results, or one person's from direct messages. */
export type Circle = { readonly guildId: string } | { readonly userId: string };

export class Results {
  constructor(private readonly sql: Sql) {}

  add(result: Result): void {
    this.sql.run(
      `INSERT INTO results (game_id, seat, kind, guild_id, user_id, name, place, score, map,
         options, ending, assisted, weight, humans, finished_at)
       VALUES (@gameId, @seat, @kind, @guildId, @userId, @name, @place, @score, @map,
         @options, @ending, @assisted, @weight, @humans, @finishedAt)`,
      { ...result, options: JSON.stringify(result.options), assisted: Number(result.assisted) },
    );
  }

  /** A win is first place, played to the end, against at least one other person. */
  totals(circle: Circle, kind: string): Totals[] {
    const where =
      'guildId' in circle ? 'guild_id = @guildId' : 'guild_id IS NULL AND user_id = @userId';
    return this.sql.all(
      `SELECT user_id AS userId, count(*) AS games, 
         avg(score) FILTER (WHERE weight = 'score') AS mean,
         min(score) FILTER (WHERE weight = 'score') AS best,
         sum(place = 1 AND ending = 'finished' AND humans > 1) AS wins,
         (SELECT name FROM results AS own WHERE ${where} AND kind = @kind
            AND own.user_id = results.user_id ORDER BY finished_at DESC LIMIT 1) AS name
       FROM results WHERE ${where} AND kind = @kind AND user_id IS NOT NULL AND weight != 'nothing'
       GROUP BY user_id`,
      { ...circle, kind },
    );
  }
}

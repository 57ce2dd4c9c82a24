import type { Feats, Seat, Weight } from '../../engine/engine.js';
import type { Departure } from '../games/session.js';
import type { Sql } from '../sqlite/sql.js';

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

export interface RatingChange {
  readonly before: number;
  readonly after: number;
  readonly provisional: 0 | 1;
}

/** By seat. Empty for a game that was not rated. */
export type RatingChanges = ReadonlyMap<Seat, RatingChange>;

export interface SeatResult extends Result {
  readonly leftEarly: boolean;
}

interface ResultRow extends Omit<Result, 'options' | 'assisted'> {
  readonly leftEarly: number;
  readonly options: string;
  readonly assisted: number;
}

export class Results {
  constructor(private readonly sql: Sql) {}

  add(result: Result, course: string | null = null): void {
    this.sql.run(
      `INSERT INTO results (game_id, seat, kind, guild_id, user_id, name, place, score, map,
         options, ending, assisted, weight, humans, finished_at, course)
       VALUES (@gameId, @seat, @kind, @guildId, @userId, @name, @place, @score, @map,
         @options, @ending, @assisted, @weight, @humans, @finishedAt, @course)`,
      // What a game carries is large, and stays with the game.
      {
        ...result,
        course,
        options: JSON.stringify({ ...result.options, carried: undefined }),
        assisted: Number(result.assisted),
      },
    );
  }

  /** Leaves out computers and latecomers, but not people who have had their data erased. */
  ofPeopleIn(gameId: string): SeatResult[] {
    return this.sql
      .all<ResultRow>(
        `SELECT game_id AS gameId, seat, kind, guild_id AS guildId, results.user_id AS userId,
           results.name, place, score, map, options, ending, results.assisted, weight, humans,
           finished_at AS finishedAt, left_early AS leftEarly
         FROM results JOIN seats USING (game_id, seat)
         WHERE game_id = @gameId AND computer_level IS NULL AND NOT late ORDER BY seat`,
        { gameId },
      )
      .map((row) => ({
        ...row,
        options: JSON.parse(row.options),
        assisted: row.assisted === 1,
        leftEarly: row.leftEarly === 1,
      }));
  }

  /** The lowest score on a course that counts on a server's boards. Of equal ones, the first stands. */
  courseRecord(
    guildId: string,
    course: string,
  ): Pick<Result, 'userId' | 'name' | 'score'> | undefined {
    return this.sql.get(
      `SELECT user_id AS userId, name, score FROM results
       WHERE guild_id = @guildId AND course = @course AND ending = 'finished' AND NOT assisted
         AND game_number IS NOT NULL ORDER BY score, finished_at LIMIT 1`,
      { guildId, course },
    );
  }

  markCounted(
    { gameId, seat, score, feats }: Result & { readonly feats: Feats },
    gameNumber: number,
    change: RatingChange | undefined,
  ): void {
    const { before = null, after = null, provisional = null } = change ?? {};
    this.sql.run(
      `UPDATE results SET counted_score = @score, feats = @feats, rating_before = @before,
         rating_after = @after, provisional = @provisional, game_number = @gameNumber
       WHERE game_id = @gameId AND seat = @seat`,
      { gameId, seat, score, feats: JSON.stringify(feats), before, after, provisional, gameNumber },
    );
  }

  ratingChanges(gameId: string): RatingChanges {
    const rows = this.sql.all<RatingChange & { seat: Seat }>(
      `SELECT seat, rating_before AS before, rating_after AS after, provisional FROM results
       WHERE game_id = @gameId AND rating_after IS NOT NULL`,
      { gameId },
    );
    return new Map(rows.map(({ seat, ...change }) => [seat, change]));
  }
}

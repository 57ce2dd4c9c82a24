import type { Sql } from '../sqlite/sql.js';

export interface Waiter {
  readonly userId: string;
  readonly name: string;
  readonly username: string;
}

/** Who has been promised a seat in each game's rematch. */
export class WaitingList {
  constructor(private readonly sql: Sql) {}

  /** In the order of asking. */
  of(gameId: string): Waiter[] {
    return this.sql.all(
      'SELECT user_id AS userId, name, username FROM waiting_list WHERE game_id = @gameId ORDER BY rowid',
      { gameId },
    );
  }

  add(gameId: string, { userId, name, username }: Waiter): void {
    this.sql.run('INSERT OR IGNORE INTO waiting_list VALUES (@gameId, @userId, @name, @username)', {
      gameId,
      userId,
      name,
      username,
    });
  }

  clear(gameId: string): void {
    this.sql.run('DELETE FROM waiting_list WHERE game_id = @gameId', { gameId });
  }

  /** Of the games that were over by then. */
  forgetBefore(at: number): void {
    this.sql.run(
      `DELETE FROM waiting_list WHERE EXISTS
         (SELECT 1 FROM games WHERE id = game_id AND due_at IS NULL AND updated_at < @at)`,
      { at },
    );
  }
}

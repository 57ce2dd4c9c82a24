import type { Sql } from '../sqlite/sql.js';
import { type Circle, circleKey } from './totals.js';

/** The name that each player last used the bot with. Of someone who has never sat down, none is kept. */
export class Names {
  constructor(private readonly sql: Sql) {}

  of(circle: Circle, userId: string): string | undefined {
    return this.sql.get<{ name: string }>(
      'SELECT name FROM names WHERE user_id = @userId AND circle = @circle',
      { circle: circleKey(circle), userId },
    )?.name;
  }

  note(circle: Circle, userId: string, name: string): void {
    if (this.of(circle, userId) === name) return;
    if (!this.sql.get('SELECT 1 FROM seats WHERE user_id = @userId', { userId })) return;
    this.sql.runUnsynced('INSERT OR REPLACE INTO names VALUES (@userId, @circle, @name)', {
      circle: circleKey(circle),
      userId,
      name,
    });
  }
}

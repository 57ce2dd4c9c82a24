import type { Sql } from '../sqlite/sql.js';
import type { Career } from '../standings/careers.js';
import { circleKey } from '../standings/totals.js';

/** Each person's latest solo that counts for a score. */
export class Solos {
  constructor(private readonly sql: Sql) {}

  latestOf({ circle, kind, userId }: Career): string | undefined {
    return this.sql.get<{ id: string }>(
      'SELECT game_id AS id FROM latest_solos WHERE user_id = @userId AND circle = @circle AND kind = @kind',
      { circle: circleKey(circle), kind, userId },
    )?.id;
  }

  setLatest({ circle, kind, userId }: Career, gameId: string): void {
    this.sql.run('INSERT OR REPLACE INTO latest_solos VALUES (@circle, @kind, @userId, @gameId)', {
      circle: circleKey(circle),
      kind,
      userId,
      gameId,
    });
  }
}

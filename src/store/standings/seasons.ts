import type { Sql } from '../sqlite/sql.js';
import { type Circle, circleKey } from './totals.js';

export interface Outage {
  readonly beganAt: number;
  readonly endedAt: number;
}

/** What the standings hold of past days and months. */
export class Seasons {
  constructor(private readonly sql: Sql) {}

  /** The first days of the months before `before` in which a game was played, latest first. */
  months(circle: Circle, kind: string, map: string | null, before: number): number[] {
    const where = `circle = @circle AND kind = @kind AND period = 'month' AND since < @before`;
    return this.sql
      .all<{ since: number }>(
        `SELECT since FROM standings WHERE ${where} AND map = @map
         UNION SELECT since FROM daily_standings WHERE ${where} ORDER BY 1 DESC`,
        { circle: circleKey(circle), kind, map: map ?? '', before },
      )
      .map(({ since }) => since);
  }

  /** In how many months before `before` they led a board of wins or the daily board, and how many tournaments they won. */
  titles(guildId: string, kind: string, userId: string, before: number): number {
    const led = (table: string, order: string, ...alike: readonly string[]): string =>
      `SELECT count(*) FROM ${table} AS own INDEXED BY ${table}_by_user
       WHERE user_id = @userId AND circle = @guildId AND kind = @kind AND period = 'month' AND since < @before
         AND ${order.split(',')[0]} < 0 AND NOT EXISTS (SELECT 1 FROM ${table}
           WHERE ${['circle', 'kind', 'period', 'since', ...alike].map((name) => `${name} = own.${name}`).join(' AND ')}
             AND (${order}) < (${order.replace(/\w+/g, 'own.$&')}))`;
    const row = this.sql.get<{ titles: number }>(
      `SELECT (${led('standings', 'wins_order, mean_order', 'map')}) + (${led('daily_standings', 'finished_order, mean')})
         + (SELECT count(*) FROM entrants JOIN tournaments ON id = tournament_id
            WHERE user_id = @userId AND champion AND guild_id = @guildId AND kind = @kind
              AND NOT EXISTS (SELECT 1 FROM bans WHERE guild_id = @guildId AND user_id = @userId)) AS titles`,
      { guildId, kind, userId, before },
    );
    return row?.titles ?? 0;
  }

  /** Whether anyone there finished that day's challenge. */
  wasPlayed(circle: Circle, kind: string, day: number): boolean {
    const where = `circle = @circle AND kind = @kind AND period = 'day' AND since = @day AND finished_order < 0`;
    return (
      this.sql.get(`SELECT 1 FROM daily_standings WHERE ${where}`, {
        circle: circleKey(circle),
        kind,
        day,
      }) !== undefined
    );
  }

  /** Who there has finished that day's challenge, in an order that tells nothing of their scores. */
  finishers(circle: Circle, kind: string, day: number): string[] {
    return this.sql
      .all<{ name: string }>(
        `SELECT name FROM daily_standings
         WHERE circle = @circle AND kind = @kind AND period = 'day' AND since = @day AND finished ORDER BY name`,
        { circle: circleKey(circle), kind, day },
      )
      .map(({ name }) => name);
  }

  skip(circle: Circle, day: number): void {
    this.sql.run('INSERT OR IGNORE INTO skipped_days VALUES (@circle, @day)', {
      circle: circleKey(circle),
      day,
    });
  }

  skipped(circle: Circle): number[] {
    return this.sql
      .all<{ day: number }>('SELECT day FROM skipped_days WHERE circle = @circle', {
        circle: circleKey(circle),
      })
      .map(({ day }) => day);
  }

  addOutage(outage: Outage): void {
    this.sql.run('INSERT OR REPLACE INTO outages VALUES (@beganAt, @endedAt)', { ...outage });
  }

  outages(): Outage[] {
    return this.sql.all('SELECT began_at AS beganAt, ended_at AS endedAt FROM outages');
  }
}

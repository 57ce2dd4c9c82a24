import { ownedWhere, type Shards } from '../shards.js';
import type { Sql } from '../sqlite/sql.js';

export interface DailyChannel {
  readonly guildId: string;
  readonly channelId: string;
  readonly hour: number;
  /** Of whoever set it. */
  readonly locale: string;
  /** The latest day that has had its post. */
  readonly postedDay: number | null;
  readonly dueAt: number;
}

const SELECT = `SELECT guild_id AS guildId, channel_id AS channelId, hour, locale, posted_day AS postedDay,
  due_at AS dueAt FROM daily_channels`;

/** The servers that have a post each day. */
export class DailyChannels {
  constructor(
    private readonly sql: Sql,
    private readonly shards: Shards,
  ) {}

  of(guildId: string): DailyChannel | undefined {
    return this.sql.get(`${SELECT} WHERE guild_id = @guildId`, { guildId });
  }

  /** This process's. */
  due(now: number, most: number): DailyChannel[] {
    return this.sql.all(
      `${SELECT} WHERE due_at <= @now AND ${ownedWhere(this.shards)} LIMIT @most`,
      { now, most },
    );
  }

  save(channel: DailyChannel): void {
    this.sql.run(
      'INSERT OR REPLACE INTO daily_channels VALUES (@guildId, @channelId, @hour, @locale, @postedDay, @dueAt)',
      { ...channel },
    );
  }

  remove(guildId: string): void {
    this.sql.run('DELETE FROM daily_channels WHERE guild_id = @guildId', { guildId });
  }
}

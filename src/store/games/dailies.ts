import { createHmac } from 'node:crypto';
import type { Sql } from '../sqlite/sql.js';

/** One game's challenge on one date. */
export interface Challenge {
  readonly kind: string;
  readonly day: number;
}

/** `gameId` is absent once the person has erased their data. */
export interface Attempt {
  readonly gameId: string | null;
}

/** Each day's seed, who has had their attempt, and on whose boards it stands. */
export class Dailies {
  constructor(private readonly sql: Sql) {}

  seedOf({ kind, day }: Challenge): string | undefined {
    const where = 'kind = @kind AND day = @day';
    return this.sql.get<{ seed: string }>(`SELECT seed FROM daily_seeds WHERE ${where}`, {
      kind,
      day,
    })?.seed;
  }

  /** The day's seed: this one, unless it has one already. */
  ensureSeed(challenge: Challenge, seed: string): string {
    const { kind, day } = challenge;
    this.sql.run(
      'INSERT OR IGNORE INTO daily_seeds (kind, day, seed) VALUES (@kind, @day, @seed)',
      {
        kind,
        day,
        seed,
      },
    );
    return this.seedOf(challenge) ?? seed;
  }

  /** The challenges that the expert has yet to play. */
  withoutExpert(): (Challenge & { readonly seed: string })[] {
    return this.sql.all('SELECT kind, day, seed FROM daily_seeds WHERE expert_score IS NULL');
  }

  expertScore({ kind, day }: Challenge): number | undefined {
    const select =
      'SELECT expert_score AS score FROM daily_seeds WHERE kind = @kind AND day = @day';
    return this.sql.get<{ score: number | null }>(select, { kind, day })?.score ?? undefined;
  }

  setExpertScore({ kind, day }: Challenge, score: number): void {
    const update = 'UPDATE daily_seeds SET expert_score = @score WHERE kind = @kind AND day = @day';
    this.sql.run(update, { kind, day, score });
  }

  /** The servers in which a challenge has been opened. */
  guildsOf(gameId: string): string[] {
    return this.sql
      .all<{ id: string }>('SELECT guild_id AS id FROM daily_entries WHERE game_id = @gameId', {
        gameId,
      })
      .map(({ id }) => id);
  }

  attemptOf(challenge: Challenge, userId: string): Attempt | undefined {
    return this.sql.get(
      'SELECT game_id AS gameId FROM daily_attempts WHERE kind = @kind AND day = @day AND mark = @mark',
      { ...challenge, mark: this.markOf(challenge, userId) },
    );
  }

  addAttempt(challenge: Challenge, userId: string, gameId: string): void {
    this.sql.run('INSERT INTO daily_attempts VALUES (@kind, @day, @mark, @gameId)', {
      ...challenge,
      gameId,
      mark: this.markOf(challenge, userId),
    });
  }

  enter(guildId: string, gameId: string, name: string): void {
    this.sql.run(
      `INSERT OR REPLACE INTO daily_entries (guild_id, kind, day, game_id, name)
       SELECT @guildId, kind, day, id, @name FROM games WHERE id = @gameId`,
      { guildId, gameId, name },
    );
  }

  /** The name under which a challenge was opened in a server, if it was. */
  nameIn(guildId: string, gameId: string): string | undefined {
    return this.sql.get<{ name: string }>(
      'SELECT name FROM daily_entries WHERE game_id = @gameId AND guild_id = @guildId',
      { guildId, gameId },
    )?.name;
  }

  /** Returns false if it has been shared in that channel already. */
  share(gameId: string, channelId: string): boolean {
    const insert = 'INSERT OR IGNORE INTO daily_shares VALUES (@gameId, @channelId) RETURNING 1';
    return this.sql.get(insert, { gameId, channelId }) !== undefined;
  }

  unshare(gameId: string, channelId: string): void {
    const where = 'game_id = @gameId AND channel_id = @channelId';
    this.sql.run(`DELETE FROM daily_shares WHERE ${where}`, { gameId, channelId });
  }

  /** Attempts go with their seeds. */
  forgetBefore(day: number): void {
    this.sql.run('DELETE FROM daily_seeds WHERE day < @day', { day });
  }

  private markOf(challenge: Challenge, userId: string): string {
    return createHmac('sha256', this.seedOf(challenge) ?? '')
      .update(userId)
      .digest('base64');
  }
}

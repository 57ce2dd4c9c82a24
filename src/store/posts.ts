import { ownedWhere, type Shards } from './shards.js';
import type { Sql } from './sqlite/sql.js';

export type PostKind =
  'card' | 'challenge' | 'daily' | 'champions' | 'tournament' | 'round' | 'call';

/** What a post is of: a card's subject is its game's id, for example. */
export interface PostKey {
  readonly kind: PostKind;
  readonly subject: string;
}

export interface PostPlace {
  readonly guildId: string | null;
  readonly channelId: string;
  readonly byToken?: boolean;
}

export interface Post extends PostKey, PostPlace {
  readonly locale: string;
  readonly messageId: string | null;
  readonly revision: number;
  /** When it was first sent without an answer, so that Discord may have it. */
  readonly triedAt: number | null;
}

const KEY = 'kind = @kind AND subject = @subject';

/** The public messages, other than tables, that the bot owes or keeps up to date. */
export class Posts {
  constructor(
    private readonly sql: Sql,
    private readonly shards: Shards,
  ) {}

  find({ kind, subject }: PostKey): Post | undefined {
    const row = this.sql.get<Omit<Post, 'byToken'> & { byToken: number }>(
      `SELECT kind, subject, guild_id AS guildId, channel_id AS channelId, by_token AS byToken, locale,
         message_id AS messageId, revision, tried_at AS triedAt FROM posts WHERE ${KEY}`,
      { kind, subject },
    );
    return row && { ...row, byToken: row.byToken === 1 };
  }

  /** A `routine` one, which nobody waits for, gives way to the others. */
  add(
    { kind, subject }: PostKey,
    place: PostPlace & Pick<Post, 'locale'>,
    dueAt: number,
    routine = false,
  ): void {
    const { guildId, channelId, locale, byToken = false } = place;
    this.sql.run(
      `INSERT OR IGNORE INTO posts (kind, subject, guild_id, channel_id, by_token, locale, routine, due_at)
       VALUES (@kind, @subject, @guildId, @channelId, @byToken, @locale, @routine, @dueAt)`,
      {
        kind,
        subject,
        guildId,
        channelId,
        locale,
        dueAt,
        byToken: Number(byToken),
        routine: Number(routine),
      },
    );
  }

  /** Notes that what it shows has changed, if there is such a post. */
  touch({ kind, subject }: PostKey, now: number): void {
    this.sql.run(
      `UPDATE posts SET revision = revision + 1, due_at = min(coalesce(due_at, @now), @now) WHERE ${KEY}`,
      { kind, subject, now },
    );
  }

  /** This process's, the longest due first. */
  due(now: number, routine: boolean, most: number): PostKey[] {
    return this.sql.all(
      `SELECT kind, subject FROM posts INDEXED BY posts_due
       WHERE routine = @routine AND due_at <= @now AND ${ownedWhere(this.shards)}
       ORDER BY due_at LIMIT @most`,
      { now, most, routine: Number(routine) },
    );
  }

  setTried({ kind, subject }: PostKey, at: number | null): void {
    this.sql.runUnsynced(`UPDATE posts SET tried_at = @at WHERE ${KEY}`, { kind, subject, at });
  }

  setMessage({ kind, subject }: PostKey, messageId: string): void {
    this.sql.run(`UPDATE posts SET message_id = @messageId WHERE ${KEY}`, {
      kind,
      subject,
      messageId,
    });
  }

  /** Unless it has changed again since it was read. */
  putOff({ kind, subject, revision }: Post, until: number | null): void {
    this.sql.runUnsynced(`UPDATE posts SET due_at = @until WHERE ${KEY} AND revision = @revision`, {
      kind,
      subject,
      revision,
      until,
    });
  }

  /** Its message stays as it is. */
  remove({ kind, subject }: PostKey): void {
    this.sql.run(`DELETE FROM posts WHERE ${KEY}`, { kind, subject });
  }
}

export function dailyPost(guildId: string, day: number): PostKey {
  return { kind: 'daily', subject: `${guildId}:${day}` };
}

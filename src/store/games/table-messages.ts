import { ownedWhere, type Shards } from '../shards.js';
import type { Sql } from '../sqlite/sql.js';

/** The ping that was last sent for a game: what for, and as which message. */
export interface Reminder {
  readonly key: string | null;
  readonly messageId: string | null;
}

/** Which messages stand in the channel for each game, and how far they have got. */
export class TableMessages {
  constructor(
    private readonly sql: Sql,
    private readonly shards: Shards,
  ) {}

  idOf(gameId: string): string | null {
    const row = this.sql.get<{ id: string | null }>(
      'SELECT table_message_id AS id FROM games WHERE id = @gameId',
      { gameId },
    );
    return row?.id ?? null;
  }

  channelOf(gameId: string): string | null {
    const select = 'SELECT channel_id AS id FROM games WHERE id = @gameId';
    return this.sql.get<{ id: string | null }>(select, { gameId })?.id ?? null;
  }

  /** The game whose table is this message. */
  gameShownBy(channelId: string, messageId: string): string | undefined {
    const where = 'channel_id = @channelId AND table_message_id = @messageId';
    return this.sql.get<{ id: string }>(`SELECT id FROM games WHERE ${where}`, {
      channelId,
      messageId,
    })?.id;
  }

  /** With no `movedTo`, the table is in the message where it was. */
  markShown(gameId: string, movedTo: string | null, revision: number): void {
    this.sql[movedTo === null ? 'runUnsynced' : 'run'](
      `UPDATE games SET table_message_id = coalesce(@movedTo, table_message_id), shown_revision = @revision
       WHERE id = @gameId AND (shown_revision != @revision OR @movedTo IS NOT NULL)`,
      { gameId, movedTo, revision },
    );
  }

  reminderOf(gameId: string): Reminder {
    const row = this.sql.get<Reminder>(
      'SELECT reminder_key AS key, reminder_message_id AS messageId FROM games WHERE id = @gameId',
      { gameId },
    );
    return row ?? { key: null, messageId: null };
  }

  setReminder(gameId: string, reminder: Reminder): void {
    this.sql.runUnsynced(
      'UPDATE games SET reminder_key = @key, reminder_message_id = @messageId WHERE id = @gameId',
      { gameId, ...reminder },
    );
  }

  /** This process's games that have changed since their table was last shown. */
  behind(): string[] {
    return this.sql
      .all<{ id: string }>(
        `SELECT id FROM games WHERE shown_revision < revision AND ${ownedWhere(this.shards)}`,
      )
      .map(({ id }) => id);
  }
}

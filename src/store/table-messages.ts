import type { Sql } from './sql.js';

/** Which message shows each game, and how far it has got. */
export class TableMessages {
  constructor(private readonly sql: Sql) {}

  idOf(gameId: string): string | null {
    const row = this.sql.get<{ id: string | null }>(
      'SELECT table_message_id AS id FROM games WHERE id = @gameId',
      { gameId },
    );
    return row?.id ?? null;
  }

  markShown(gameId: string, messageId: string | null, revision: number): void {
    this.sql.run(
      'UPDATE games SET table_message_id = @messageId, shown_revision = @revision WHERE id = @gameId',
      { gameId, messageId, revision },
    );
  }

  /** The games that have changed since their table was last shown. */
  behind(): string[] {
    return this.sql
      .all<{ id: string }>('SELECT id FROM games WHERE shown_revision < revision')
      .map(({ id }) => id);
  }
}

import type { Sql } from './sqlite/sql.js';

/** Ids that are too long for the button or menu that stands for them. */
export class LongIds {
  constructor(private readonly sql: Sql) {}

  save(digest: string, id: string, at: number): void {
    this.sql.run('INSERT OR REPLACE INTO long_ids VALUES (@digest, @id, @at)', { digest, id, at });
  }

  find(digest: string): string | undefined {
    return this.sql.get<{ id: string }>('SELECT id FROM long_ids WHERE digest = @digest', {
      digest,
    })?.id;
  }

  forgetBefore(at: number): void {
    this.sql.run('DELETE FROM long_ids WHERE shown_at < @at', { at });
  }
}

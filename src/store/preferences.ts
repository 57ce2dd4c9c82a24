import type { Sql } from './sqlite/sql.js';

/** A person's own settings, which hold in every server. */
export interface Chosen {
  readonly pictures: boolean;
  readonly pings: boolean;
  /** A locale of Discord's. Without one, their Discord's own is followed. */
  readonly language?: string;
  /** Says when their day turns outside a server. */
  readonly timezone?: string;
}

const DEFAULTS: Chosen = { pictures: true, pings: true };

export class Preferences {
  constructor(private readonly sql: Sql) {}

  of(userId: string): Chosen {
    const row = this.sql.get<{ chosen: string }>(
      'SELECT chosen FROM preferences WHERE user_id = @userId',
      { userId },
    );
    return row ? { ...DEFAULTS, ...JSON.parse(row.chosen) } : DEFAULTS;
  }

  set(userId: string, chosen: Chosen): void {
    this.sql.run('INSERT OR REPLACE INTO preferences (user_id, chosen) VALUES (@userId, @chosen)', {
      userId,
      chosen: JSON.stringify(chosen),
    });
  }
}

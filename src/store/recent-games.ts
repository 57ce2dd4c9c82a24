import type { Session } from './session.js';
import type { Sql } from './sql.js';

const KEPT = 64;
/** Columns of `games` that are no part of a session. */
const MESSAGE_COLUMNS = /^(table_message_id|shown_revision|reminder_)/;

/**
 * The games last read or saved, since one move asks for its game five times. Triggers drop a game
 * that this connection changes, and a commit by any other connection drops them all.
 */
export class RecentGames {
  private readonly sessions = new Map<string, Session>();
  private version: number | undefined;

  constructor(private readonly sql: Sql) {
    const columns = sql
      .all<{ name: string }>(`SELECT name FROM pragma_table_info('games')`)
      .map(({ name }) => name)
      .filter((name) => !MESSAGE_COLUMNS.test(name));
    sql.watch(
      {
        [`UPDATE OF ${columns.join()} ON games`]: 'OLD.id',
        'DELETE ON games': 'OLD.id',
        'INSERT ON seats': 'NEW.game_id',
        'UPDATE ON seats': 'OLD.game_id',
        'DELETE ON seats': 'OLD.game_id',
      },
      (id) => this.sessions.delete(id),
    );
  }

  get(id: string): Session | undefined {
    const version = this.sql.dataVersion();
    if (version !== this.version) this.clear();
    this.version = version;
    return this.sessions.get(id);
  }

  keep(session: Session): void {
    this.sessions.delete(session.id);
    this.sessions.set(session.id, session);
    for (const oldest of this.sessions.keys()) {
      if (this.sessions.size <= KEPT) break;
      this.sessions.delete(oldest);
    }
  }

  clear(): void {
    this.sessions.clear();
  }
}

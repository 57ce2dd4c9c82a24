import { isOver, type Session } from './games/session.js';
import type { Sql } from './sqlite/sql.js';

// A game takes about 5 KB for each seat.
export const MOST_SEATS = 4000;
/** Columns of `games` that are no part of a session. */
const MESSAGE_COLUMNS = /^(table_message_id|shown_revision|reminder_)/;

/**
 * The open games last read or saved, so that a move need not parse its game again. Triggers drop a game
 * that this connection changes, and a commit by any other connection drops them all.
 */
export class RecentGames {
  private readonly sessions = new Map<string, Session>();
  private seats = 0;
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
      (id) => this.drop(id),
    );
  }

  get(id: string): Session | undefined {
    const version = this.sql.dataVersion();
    if (version !== this.version) this.clear();
    this.version = version;
    return this.sessions.get(id);
  }

  keep(session: Session): void {
    this.drop(session.id);
    if (isOver(session)) return;
    this.sessions.set(session.id, session);
    this.seats += weightOf(session);
    if (this.seats <= MOST_SEATS) return;
    for (const oldest of this.sessions.keys()) {
      this.drop(oldest);
      if (this.seats <= MOST_SEATS) return;
    }
  }

  clear(): void {
    this.sessions.clear();
    this.seats = 0;
  }

  private drop(id: string): void {
    this.seats -= weightOf(this.sessions.get(id));
    this.sessions.delete(id);
  }
}

/** A lobby that everyone has left still counts. */
function weightOf(session: Session | undefined): number {
  return session === undefined ? 0 : Math.max(1, session.seats.length);
}

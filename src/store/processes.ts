import { randomBytes } from 'node:crypto';
import { realpathSync, rmSync } from 'node:fs';
import { hostname } from 'node:os';
import Sqlite from 'better-sqlite3';
import type { Shards } from './shards.js';
import { isInUse } from './sqlite/backups.js';
import type { Sql } from './sqlite/sql.js';

export interface BotProcess {
  readonly pid: number;
  readonly host: string;
  readonly startedAt: number;
  readonly shards: Shards;
}

type Row = Omit<BotProcess, 'shards'> & { readonly id: string; readonly shards: string };

/** The bots that share the database: which shards each runs, and whose turn it is to log in. */
export class Processes {
  private readonly id = randomBytes(6).toString('hex');
  private lock: Sqlite.Database | undefined;

  constructor(
    private readonly sql: Sql,
    private readonly path: string,
    private readonly shards: Shards,
  ) {}

  /** Takes this process's shards, or returns the one in its way. Call it in a transaction. */
  claim(): BotProcess | undefined {
    const { count, ids } = this.shards;
    const rival = this.running().find(
      ({ shards }) => shards.count !== count || shards.ids.some((id) => ids.includes(id)),
    );
    if (rival) return rival;
    this.lock ??= new Sqlite(this.lockFile(this.id)).exec(
      'PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE',
    );
    this.sql.run('INSERT INTO processes VALUES (@id, @pid, @host, @startedAt, @shards)', {
      id: this.id,
      pid: process.pid,
      host: hostname(),
      startedAt: Date.now(),
      shards: JSON.stringify(this.shards),
    });
    return undefined;
  }

  release(): void {
    if (!this.lock?.open) return;
    this.lock.close();
    rmSync(this.lock.name, { force: true });
  }

  /** Books the bucket's next turn, `gap` after the last, and returns the wait. Call it in a transaction. */
  bookLogin(bucket: number, now: number, gap: number): number {
    const last = this.sql.get<{ at: number }>('SELECT at FROM logins WHERE bucket = @bucket', {
      bucket,
    });
    // No queue is longer than this, unless the clock has been set back.
    const wait = Math.max(0, Math.min((last?.at ?? 0) + gap - now, gap * this.shards.count));
    this.sql.run('INSERT OR REPLACE INTO logins VALUES (@bucket, @at)', { bucket, at: now + wait });
    return wait;
  }

  /** Clears away those that have ended. */
  private running(): BotProcess[] {
    const rows = this.sql.all<Row>(
      'SELECT id, pid, host, started_at AS startedAt, shards FROM processes',
    );
    return rows.flatMap(({ id, shards, ...row }) => {
      if (isInUse(this.lockFile(id))) return { ...row, shards: JSON.parse(shards) };
      this.sql.run('DELETE FROM processes WHERE id = @id', { id });
      rmSync(this.lockFile(id), { force: true });
      return [];
    });
  }

  private lockFile(id: string): string {
    return `${realpathSync(this.path)}.lock-${id}`;
  }
}

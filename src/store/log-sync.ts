import { closeSync, fdatasync, openSync } from 'node:fs';
import type { Database } from './sqlite/database.js';
import type { Sql } from './sqlite/sql.js';

/**
 * Brings the write-ahead log to the disk on another thread. That is the one sync that
 * `synchronous = FULL` adds to `NORMAL`, but there each commit stops the whole process for it.
 */
export class LogSync {
  private readonly log: number;
  private versionSeen: number | undefined;
  /** The last sync asked for. It covers the commits made before it starts. */
  private latest = Promise.resolve();
  private state: 'clean' | 'dirty' | 'queued' = 'clean';
  private hasFailed = false;

  constructor(
    private readonly database: Database,
    private readonly sql: Sql,
  ) {
    // SQLite locks only the other two files, so a second descriptor cannot release its locks.
    const [main] = database.pragma('database_list') as { file: string }[];
    this.log = openSync(`${main?.file}-wal`, 'r+');
    database.pragma('synchronous = NORMAL');
  }

  noteWrite(): void {
    if (this.state === 'clean') this.state = 'dirty';
  }

  /** Resolves once every commit so far would outlive a power cut. */
  synced(): Promise<void> {
    // Another process's commit may not have reached the disk either.
    const version = this.sql.dataVersion();
    if (version !== this.versionSeen) this.noteWrite();
    this.versionSeen = version;
    return this.queue();
  }

  close(): void {
    const close = (): void => closeSync(this.log);
    this.queue().then(close, close);
  }

  private queue(): Promise<void> {
    if (this.state === 'dirty') {
      this.state = 'queued';
      const sync = (): Promise<void> => this.sync();
      this.latest = this.latest.then(sync, sync);
    }
    return this.latest;
  }

  private async sync(): Promise<void> {
    this.state = 'clean';
    try {
      if (this.hasFailed) return this.emptyLog();
      await new Promise<void>((resolve, reject) =>
        fdatasync(this.log, (error) => (error ? reject(error) : resolve())),
      );
    } catch (error) {
      this.hasFailed = true;
      this.noteWrite();
      throw error;
    }
  }

  /** Linux gives up on the pages of a failed sync, so a second would succeed without writing them. */
  private emptyLog(): void {
    if (this.database.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) !== 0)
      throw new Error(
        'The log could not be synced, and another process keeps it from being emptied',
      );
    this.hasFailed = false;
  }
}

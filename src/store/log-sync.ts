import { closeSync, fdatasync, openSync } from 'node:fs';
import type { Database } from './database.js';

/**
 * Brings the write-ahead log to the disk on another thread. That is the one sync that
 * `synchronous = FULL` adds to `NORMAL`, but there each commit stops the whole process for it.
 */
export class LogSync {
  private readonly log: number;
  /** The last sync asked for. It covers the commits made before it starts. */
  private latest = Promise.resolve();
  private state: 'clean' | 'dirty' | 'queued' = 'clean';

  constructor(database: Database) {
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
    if (this.state === 'dirty') {
      this.state = 'queued';
      const sync = (): Promise<void> => this.sync();
      this.latest = this.latest.then(sync, sync);
    }
    return this.latest;
  }

  close(): void {
    const close = (): void => closeSync(this.log);
    this.synced().then(close, close);
  }

  private async sync(): Promise<void> {
    this.state = 'clean';
    try {
      await new Promise<void>((resolve, reject) =>
        fdatasync(this.log, (error) => (error ? reject(error) : resolve())),
      );
    } catch (error) {
      this.noteWrite();
      throw error;
    }
  }
}

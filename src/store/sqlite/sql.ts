import type { Statement } from 'better-sqlite3';
import { cached } from '../../engine/cache.js';
import type { Database } from './database.js';

type Parameters = Readonly<Record<string, string | number | null>>;

/** Runs statements with named parameters, preparing each only once. */
export class Sql {
  private readonly statements = new Map<string, Statement<[Parameters]>>();

  constructor(private readonly database: Database) {}

  run(source: string, parameters: Parameters = {}): void {
    this.prepare(source).run(parameters);
  }

  /**
   * For notes on names and on what the channel shows. They outlive a killed process, and reach the disk with the
   * next move; a power cut before that only has a name noted or a message sent again. Waiting for the disk here
   * took a seventh of the main thread under `npm run bench -- load`.
   */
  runUnsynced(source: string, parameters: Parameters): void {
    if (this.database.inTransaction) {
      this.run(source, parameters);
      return;
    }
    this.database.exec('PRAGMA synchronous = NORMAL');
    try {
      this.run(source, parameters);
    } finally {
      this.database.exec('PRAGMA synchronous = FULL');
    }
  }

  get<Row>(source: string, parameters: Parameters = {}): Row | undefined {
    return this.prepare(source).get(parameters) as Row | undefined;
  }

  all<Row>(source: string, parameters: Parameters = {}): Row[] {
    return this.prepare(source).all(parameters) as Row[];
  }

  private prepare(source: string): Statement<[Parameters]> {
    return cached(this.statements, source, () => this.database.prepare<[Parameters]>(source));
  }
}

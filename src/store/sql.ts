import type { Statement } from 'better-sqlite3';
import type { Database } from './database.js';

type Parameters = Readonly<Record<string, string | number | null>>;

/** Runs statements with named parameters, preparing each only once. */
export class Sql {
  private readonly statements = new Map<string, Statement<[Parameters]>>();

  constructor(private readonly database: Database) {}

  run(source: string, parameters: Parameters = {}): void {
    this.prepare(source).run(parameters);
  }

  /** It outlives the process, and reaches the disk with the next commit. */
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
    const known = this.statements.get(source);
    if (known) return known;
    const statement = this.database.prepare<[Parameters]>(source);
    this.statements.set(source, statement);
    return statement;
  }
}
